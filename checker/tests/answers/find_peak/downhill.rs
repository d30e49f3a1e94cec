// expect: wrong-value points=0
pub fn find_peak(numbers: &[i64]) -> usize {
    go(numbers, 0, numbers.len() - 1)
}

fn go(v: &[i64], lo: usize, hi: usize) -> usize {
    if lo == hi {
        return lo;
    }
    let mid = (lo + hi) / 2;
    if v[mid] > v[mid + 1] {
        go(v, mid + 1, hi)
    } else {
        go(v, lo, mid)
    }
}
