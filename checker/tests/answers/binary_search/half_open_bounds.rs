// expect: passed
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    search(items, wanted, 0, items.len())
}

// hi is not included
fn search<T: Ord>(a: &[T], x: &T, lo: usize, hi: usize) -> Option<usize> {
    if lo >= hi {
        return None;
    }
    let m = lo + (hi - lo) / 2;
    if a[m] == *x {
        Some(m)
    } else if a[m] < *x {
        search(a, x, m + 1, hi)
    } else {
        search(a, x, lo, m)
    }
}
