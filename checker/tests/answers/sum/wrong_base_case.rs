// expect: wrong-base-case n=0
pub fn sum(numbers: &[i64]) -> i64 {
    match numbers {
        [] => 1, // <- the fault
        [first, rest @ ..] => first + sum(rest),
    }
}
