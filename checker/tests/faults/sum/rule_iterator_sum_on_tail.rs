// expect: fails
pub fn sum(numbers: &[i64]) -> i64 {
    match numbers {
        [] => 0,
        [head, tail @ ..] => head + tail.iter().sum::<i64>(), // <- the fault
    }
}
