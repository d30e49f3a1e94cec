// expect: too-much-work points=15
pub fn find_peak(numbers: &[i64]) -> usize {
    climb(numbers, numbers.len() / 2)
}

fn climb(v: &[i64], i: usize) -> usize {
    if i > 0 && v[i - 1] > v[i] {
        climb(v, i - 1)
    } else if i + 1 < v.len() && v[i + 1] > v[i] {
        climb(v, i + 1)
    } else {
        i
    }
}
