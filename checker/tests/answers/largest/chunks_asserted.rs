// expect: passed
pub fn largest(numbers: &[i64]) -> Option<i64> {
    if numbers.len() < 2 {
        return numbers.first().copied();
    }
    let mut halves = numbers.chunks(numbers.len().div_ceil(2));
    let a = largest(halves.next()?)?;
    let b = largest(halves.next()?)?;
    let best = i64::max(a, b);
    debug_assert!(numbers.contains(&best));
    Some(best)
}
