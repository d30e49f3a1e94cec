// expect: wrong-value points=0
pub fn largest(numbers: &[i64]) -> Option<i64> {
    if numbers.is_empty() {
        return None;
    }
    if numbers.len() == 1 {
        return Some(numbers[0]);
    }
    let mid = numbers.len() / 2;
    let left = largest(&numbers[..mid]);
    let right = largest(&numbers[mid + 1..]);
    left.max(right)
}
