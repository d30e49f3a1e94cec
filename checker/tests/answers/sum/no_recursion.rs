// expect: no-recursion points=5
pub fn sum(numbers: &[i64]) -> i64 {
    let mut total = 0;
    for number in numbers { // <- the fault
        total += number;
    }
    total
}
