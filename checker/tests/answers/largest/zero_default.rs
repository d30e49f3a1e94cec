// expect: wrong-value points=0
pub fn largest(numbers: &[i64]) -> Option<i64> {
    if numbers.is_empty() {
        return None;
    }
    let mid = numbers.len() / 2;
    let left = largest(&numbers[..mid]).unwrap_or(0);
    let right = largest(&numbers[mid + 1..]).unwrap_or(0);
    Some(numbers[mid].max(left).max(right))
}
