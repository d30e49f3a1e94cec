// expect: empty-run points=0
pub fn max_subarray(numbers: &[i64]) -> i64 {
    if numbers.is_empty() {
        return 0;
    }
    if numbers.len() == 1 {
        return numbers[0];
    }
    let (left, right) = numbers.split_at(numbers.len() / 2);
    let across = best_ending(left) + best_beginning(right);
    across.max(max_subarray(left)).max(max_subarray(right))
}
fn best_ending(numbers: &[i64]) -> i64 {
    let (mut sum, mut best) = (0, 0);
    for number in numbers.iter().rev() {
        sum += number;
        best = best.max(sum);
    }
    best
}
fn best_beginning(numbers: &[i64]) -> i64 {
    let (mut sum, mut best) = (0, 0);
    for number in numbers {
        sum += number;
        best = best.max(sum);
    }
    best
}
