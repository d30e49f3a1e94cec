// expect: passed
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    let mid = items.len() / 2;
    if items.get(mid)? == wanted {
        return Some(mid);
    }
    choose_side(items, wanted, mid)
}

fn choose_side<T: Ord>(items: &[T], wanted: &T, mid: usize) -> Option<usize> {
    if items[mid].gt(wanted) {
        return binary_search(&items[..mid], wanted);
    }
    match binary_search(&items[mid + 1..], wanted) {
        Some(i) => Some(mid + 1 + i),
        None => None,
    }
}
