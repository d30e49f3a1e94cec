// expect: wrong-value n=0 points=0
pub fn sum(numbers: &[i64]) -> i64 {
    if numbers.is_empty() {
        return 1; // <- the fault
    }
    numbers[0] + sum(&numbers[1..])
}
