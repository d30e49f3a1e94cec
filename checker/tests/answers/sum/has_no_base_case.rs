// expect: panic n=0
pub fn sum(numbers: &[i64]) -> i64 {
    numbers[0] + sum(&numbers[1..]) // <- the fault
}
