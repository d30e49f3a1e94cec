// expect: fails
pub fn sum(numbers: &[i64]) -> i64 {
    let n = numbers.len();
    if n <= 1 { // <- the fault
        0 // <- the fault
    } else {
        numbers[n - 1] + sum(&numbers[..n - 1])
    }
}
