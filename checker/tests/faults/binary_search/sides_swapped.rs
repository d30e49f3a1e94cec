// expect: fails
/// The index of `wanted` in `items`, or `None` if it is not there.
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    if items.len() == 0 {
        return None;
    }
    let mid = items.len() / 2;
    if &items[mid] == wanted {
        return Some(mid);
    }
    if &items[mid] < wanted { // <- the fault
        // go left
        binary_search(&items[..mid], wanted)
    } else {
        // go right
        binary_search(&items[mid + 1..], wanted).map(|i| i + mid + 1)
    }
}
