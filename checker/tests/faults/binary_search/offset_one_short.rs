// expect: fails
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    let m = items.len() / 2;
    let here = items.get(m)?;
    if here == wanted {
        Some(m)
    } else if here < wanted {
        let found = binary_search(&items[m + 1..], wanted)?;
        Some(m + found) // <- the fault
    } else {
        binary_search(&items[..m], wanted)
    }
}
