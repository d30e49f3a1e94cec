// expect: passed
struct Total(i64);

fn total(numbers: &[i64]) -> Total {
    match numbers {
        [] => Total(0),
        [first, rest @ ..] => Total(first + total(rest).0),
    }
}

fn count_down(n: usize) {
    if n > 0 {
        count_down(n - 1);
    }
}

pub fn sum(numbers: &[i64]) -> i64 {
    count_down(numbers.len());
    total(numbers).0
}
