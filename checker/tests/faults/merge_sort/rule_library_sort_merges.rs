// expect: fails
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() <= 1 {
        return items.to_vec();
    }
    let mid = items.len() / 2;
    let mut all = merge_sort(&items[..mid]);
    all.append(&mut merge_sort(&items[mid..]));
    // merge the two halves
    all.sort(); // <- the fault
    all
}
