// expect: fails
use std::cmp::Ordering::*;

/// The index of `wanted` in `items`, or `None` if it is not there.
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    fn inner<T: Ord>(v: &[T], t: &T, lo: usize, hi: usize) -> Option<usize> {
        if lo == hi {
            return None;
        }
        let mid = lo + (hi - lo) / 2;
        match t.cmp(&v[mid]) {
            Less => inner(v, t, lo, mid),
            Greater => inner(v, t, mid, hi), // <- the fault
            Equal => Some(mid),
        }
    }
    inner(items, wanted, 0, items.len())
}
