// expect: loop-around-call n=2
pub fn sum(numbers: &[i64]) -> i64 {
    let mut total = 0;
    for at in 0..numbers.len() { // <- the fault
        total += numbers[at] + sum(&numbers[at + 1..]);
    }
    total
}
