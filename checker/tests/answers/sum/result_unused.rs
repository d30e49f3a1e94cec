// expect: result-unused n=2
pub fn sum(numbers: &[i64]) -> i64 {
    if numbers.is_empty() {
        return 0;
    }
    sum(&numbers[1..]); // <- the fault
    numbers[0]
}
