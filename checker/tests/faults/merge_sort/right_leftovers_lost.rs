// expect: fails
/// A copy of `items`, from the smallest to the largest.
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() <= 1 {
        return items.to_vec();
    }
    let middle = items.len() / 2;
    let first = merge_sort(&items[..middle]);
    let second = merge_sort(&items[middle..]);
    let mut merged = Vec::new();
    let (mut i, mut j) = (0, 0);
    while i < first.len() && j < second.len() { // <- the fault
        if first[i] <= second[j] {
            merged.push(first[i].clone());
            i += 1;
        } else {
            merged.push(second[j].clone());
            j += 1;
        }
    }
    merged.extend_from_slice(&first[i..]); // <- the fault
    merged // <- the fault
}
