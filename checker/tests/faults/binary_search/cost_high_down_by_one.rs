// expect: fails
/// The index of `wanted` in `items`, or `None` if it is not there.
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    rec(items, wanted, 0, items.len())
}

fn rec<T: Ord>(items: &[T], wanted: &T, lo: usize, hi: usize) -> Option<usize> {
    if lo >= hi {
        return None;
    }
    let mid = (lo + hi) / 2;
    match items[mid].cmp(wanted) {
        std::cmp::Ordering::Equal => Some(mid),
        std::cmp::Ordering::Less => rec(items, wanted, mid + 1, hi),
        std::cmp::Ordering::Greater => rec(items, wanted, lo, hi - 1), // <- the fault
    }
}
