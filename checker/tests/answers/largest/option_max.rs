// expect: passed
pub fn largest(numbers: &[i64]) -> Option<i64> {
    match numbers {
        [] => None,
        [x] => Some(*x),
        _ => {
            let (l, r) = numbers.split_at(numbers.len() / 2);
            largest(l).max(largest(r))
        }
    }
}
