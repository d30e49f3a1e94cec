// expect: fails
/// The index of `wanted` in `items`, or `None` if it is not there.
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    if !items.is_empty() {
        let mid = items.len() / 2;
        println!("len {} mid {}", items.len(), mid);
        if items[mid] == *wanted {
            return Some(mid);
        } else if items[mid] < *wanted {
            return binary_search(&items[mid + 1..], wanted).map(|i| mid + 1 + i);
        } else {
            binary_search(&items[..mid], wanted); // <- the fault
        }
    }
    None
}
