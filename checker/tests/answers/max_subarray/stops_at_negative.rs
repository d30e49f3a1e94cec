// expect: wrong-value points=0
pub fn max_subarray(numbers: &[i64]) -> i64 {
    if numbers.is_empty() {
        return 0;
    }
    if numbers.len() == 1 {
        return numbers[0].max(0);
    }
    let mid = numbers.len() / 2;
    let left = max_subarray(&numbers[..mid]);
    let right = max_subarray(&numbers[mid..]);
    let (mut sum, mut best_left) = (0, 0);
    for x in numbers[..mid].iter().rev() {
        sum += x;
        best_left = best_left.max(sum);
    }
    let mut best_right = 0;
    sum = 0;
    for x in &numbers[mid..] {
        if *x < 0 {
            break;
        }
        sum += x;
        best_right = best_right.max(sum);
    }
    left.max(right).max(best_left + best_right)
}
