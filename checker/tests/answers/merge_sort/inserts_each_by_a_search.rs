// expect: no-recursion points=15
fn slot<T: Ord>(sorted: &[T], item: &T, low: usize, high: usize) -> usize {
    let middle = (low + high) / 2;
    if low == high {
        low
    } else if sorted[middle] <= *item {
        slot(sorted, item, middle + 1, high)
    } else {
        slot(sorted, item, low, middle)
    }
}

pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    let mut sorted = Vec::new();
    for item in items { // <- the fault
        sorted.insert(slot(&sorted, item, 0, sorted.len()), item.clone());
    }
    sorted
}
