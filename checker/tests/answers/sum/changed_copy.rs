// expect: changed-copy n=1
pub fn sum(numbers: &[i64]) -> i64 {
    let total = 0;
    add_up(numbers, total);
    total
}

fn add_up(numbers: &[i64], mut total: i64) { // <- the fault
    if let [first, rest @ ..] = numbers {
        total += first;
        add_up(rest, total);
    }
}
