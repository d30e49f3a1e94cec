// expect: passed
pub fn sum(numbers: &[i64]) -> i64 {
    if numbers.is_empty() {
        return 0;
    }
    numbers[0] + sum(&numbers[1..])
}
