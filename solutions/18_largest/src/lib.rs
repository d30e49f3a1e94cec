//! Exercise 18, solved: find the largest number, by halves.

/// The largest of `numbers`, or `None` if there are none.
pub fn largest(numbers: &[i64]) -> Option<i64> {
    if numbers.is_empty() {
        return None;
    }
    if numbers.len() == 1 {
        return Some(numbers[0]);
    }
    let (left, right) = numbers.split_at(numbers.len() / 2);
    // Neither half is empty, so neither call gives `None`.
    Some(largest(left)?.max(largest(right)?))
}
