// expect: too-costly points=15
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    go(items, wanted, 0, items.len())
}
fn go<T: Ord>(v: &[T], w: &T, lo: usize, hi: usize) -> Option<usize> {
    if lo >= hi {
        return None;
    }
    let mid = (lo + hi) / 2;
    if v[mid] == *w {
        Some(mid)
    } else if v[mid] > *w {
        go(v, w, 0, mid) // <- the fault
    } else {
        go(v, w, mid + 1, hi)
    }
}
