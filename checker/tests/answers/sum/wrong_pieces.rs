// expect: wrong-pieces n=2
pub fn sum(numbers: &[i64]) -> i64 {
    match numbers {
        [] => 0,
        [only] => *only,
        _ => {
            let middle = numbers.len() / 2;
            sum(&numbers[..middle]) + sum(&numbers[middle + 1..]) // <- the fault
        }
    }
}
