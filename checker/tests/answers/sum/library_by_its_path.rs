// expect: library-call points=5
pub fn sum(numbers: &[i64]) -> i64 {
    match numbers {
        [] => 0,
        [_, rest @ ..] => {
            sum(rest);
            Iterator::sum::<i64>(numbers.iter()) // <- the fault
        }
    }
}
