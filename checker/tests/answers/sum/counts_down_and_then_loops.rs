// expect: no-recursion points=5
fn count_down(n: usize) {
    if n > 0 {
        count_down(n - 1);
    }
}

pub fn sum(numbers: &[i64]) -> i64 {
    count_down(numbers.len());
    let mut total = 0;
    for number in numbers { // <- the fault
        total += number;
    }
    total
}
