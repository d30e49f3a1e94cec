// expect: wrong-value n=1 points=0
pub fn sum(numbers: &[i64]) -> i64 {
    match numbers {
        [] => 0,
        [first, rest @ ..] => first * sum(rest), // <- the fault
    }
}
