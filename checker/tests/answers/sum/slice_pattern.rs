// expect: passed
pub fn sum(numbers: &[i64]) -> i64 {
    match numbers {
        [] => 0,
        [only] => *only,
        [first, rest @ ..] => first + sum(rest),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn same_as_the_library() {
        for n in 0..10 {
            let v: Vec<i64> = (0..n).collect();
            assert_eq!(sum(&v), v.iter().sum::<i64>());
        }
    }
}
