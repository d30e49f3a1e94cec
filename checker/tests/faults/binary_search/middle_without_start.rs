// expect: fails
fn seek<T: Ord>(xs: &[T], x: &T, start: usize, end: usize) -> Option<usize> {
    if start >= end {
        return None;
    }
    let middle = (end - start) / 2; // <- the fault
    if xs[middle] > *x {
        seek(xs, x, start, middle)
    } else if xs[middle] < *x {
        seek(xs, x, middle + 1, end)
    } else {
        Some(middle)
    }
}

pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    seek(items, wanted, 0, items.len())
}
