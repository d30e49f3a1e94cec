// expect: index-in-half n=3
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    if items.is_empty() {
        return None;
    }
    let middle = items.len() / 2;
    match wanted.cmp(&items[middle]) {
        std::cmp::Ordering::Equal => Some(middle),
        std::cmp::Ordering::Less => binary_search(&items[..middle], wanted),
        std::cmp::Ordering::Greater => binary_search(&items[middle + 1..], wanted), // <- the fault
    }
}
