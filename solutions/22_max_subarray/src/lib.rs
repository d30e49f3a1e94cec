//! Exercise 22, solved: find the run of numbers with the largest sum, by halves.

/// The largest sum of a run of neighbours in `numbers`.
pub fn max_subarray(numbers: &[i64]) -> i64 {
    if numbers.is_empty() {
        return 0;
    }
    if numbers.len() == 1 {
        return numbers[0].max(0);
    }
    let (left, right) = numbers.split_at(numbers.len() / 2);
    let across = best_ending(left) + best_beginning(right);
    across.max(max_subarray(left)).max(max_subarray(right))
}

/// The largest sum of a run that ends with the last number, or else 0.
fn best_ending(numbers: &[i64]) -> i64 {
    let (mut sum, mut best) = (0, 0);
    for number in numbers.iter().rev() {
        sum += number;
        best = best.max(sum);
    }
    best
}

/// The largest sum of a run that begins with the first number, or else 0.
fn best_beginning(numbers: &[i64]) -> i64 {
    let (mut sum, mut best) = (0, 0);
    for number in numbers {
        sum += number;
        best = best.max(sum);
    }
    best
}
