// expect: needless-depth points=8
pub fn largest(numbers: &[i64]) -> Option<i64> {
    let (f, r) = numbers.split_first()?;
    Some(*f).max(largest(r))
}
