// expect: no-recursion points=5
pub fn sum(numbers: &[i64]) -> i64 {
    if numbers.is_empty() {
        return 0;
    }
    let (left, right) = numbers.split_at(numbers.len() / 2);
    let mut total = sum(left);
    for number in right { // <- the fault
        total += number;
    }
    total
}
