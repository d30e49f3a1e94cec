// expect: passed
fn is_sorted<T: Ord>(items: &[T]) -> bool {
    items.len() < 2 || (items[0] < items[1] && is_sorted(&items[1..]))
}
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    debug_assert!(is_sorted(items));
    go(items, wanted, 0, items.len())
}
fn go<T: Ord>(items: &[T], wanted: &T, lo: usize, hi: usize) -> Option<usize> {
    if lo >= hi { return None; }
    let mid = (lo + hi) / 2;
    match items[mid].cmp(wanted) {
        std::cmp::Ordering::Equal => Some(mid),
        std::cmp::Ordering::Less => go(items, wanted, mid + 1, hi),
        std::cmp::Ordering::Greater => go(items, wanted, lo, mid),
    }
}
