// expect: runaway-recursion
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() <= 1 {
        return items.to_vec();
    }
    let mid = items.len() / 2;
    let mut all = merge_sort(&items[..mid]);
    all.extend(merge_sort(&items[mid..])); // <- the fault
    merge_sort(&all) // <- the fault
}
