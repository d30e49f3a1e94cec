// expect: wrong-value
pub fn sum(numbers: &[i64]) -> i64 {
    go(numbers, 0)
}
fn go(rest: &[i64], total: i64) -> i64 {
    match rest {
        [] => 0, // <- the fault
        [x, tail @ ..] => go(tail, total + x),
    }
}
