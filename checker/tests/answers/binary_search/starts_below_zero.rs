// expect: below-zero n=0
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    between(items, wanted, 0, items.len() - 1) // <- the fault
}

fn between<T: Ord>(items: &[T], wanted: &T, low: usize, high: usize) -> Option<usize> {
    if low >= high {
        return None;
    }
    let middle = (low + high) / 2;
    if items[middle] == *wanted {
        Some(middle)
    } else if items[middle] < *wanted {
        between(items, wanted, middle + 1, high)
    } else {
        between(items, wanted, low, middle)
    }
}
