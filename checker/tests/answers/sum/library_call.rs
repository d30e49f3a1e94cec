// expect: library-call points=5
pub fn sum(numbers: &[i64]) -> i64 {
    if !numbers.is_empty() {
        sum(&numbers[1..]);
    }
    numbers.iter().sum() // <- the fault
}
