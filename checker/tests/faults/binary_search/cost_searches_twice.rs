// expect: fails
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    if items.is_empty() {
        return None;
    }
    let mid = items.len() / 2;
    let right = &items[mid + 1..];
    if *wanted == items[mid] {
        Some(mid)
    } else if *wanted < items[mid] {
        binary_search(&items[..mid], wanted)
    } else if binary_search(right, wanted).is_some() { // <- the fault
        Some(mid + 1 + binary_search(right, wanted).unwrap()) // <- the fault
    } else {
        None
    }
}
