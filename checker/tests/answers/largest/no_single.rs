// expect: no-base-case points=0
pub fn largest(numbers: &[i64]) -> Option<i64> {
    if numbers.is_empty() {
        return None;
    }
    let mid = numbers.len() / 2;
    let left = largest(&numbers[..mid]);
    let right = largest(&numbers[mid..]);
    left.max(right)
}
