// expect: passed
pub fn largest(numbers: &[i64]) -> Option<i64> {
    (!numbers.is_empty()).then(|| numbers[best(numbers, 0, numbers.len() - 1)])
}

fn best(v: &[i64], lo: usize, hi: usize) -> usize {
    if lo == hi {
        return lo;
    }
    let m = (lo + hi) / 2;
    let a = best(v, lo, m);
    let b = best(v, m + 1, hi);
    if v[a] >= v[b] {
        a
    } else {
        b
    }
}
