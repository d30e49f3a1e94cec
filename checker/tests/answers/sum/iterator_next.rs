// expect: passed
pub fn sum(numbers: &[i64]) -> i64 {
    drain(numbers.iter().copied())
}

fn drain(mut it: impl Iterator<Item = i64>) -> i64 {
    match it.next() {
        Some(n) => n + drain(it),
        None => 0,
    }
}
