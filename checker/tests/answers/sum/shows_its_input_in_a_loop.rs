// expect: passed
pub fn sum(numbers: &[i64]) -> i64 {
    for number in numbers {
        print!("{number} ");
    }
    match numbers.split_first() {
        Some((first, rest)) => first + sum(rest),
        None => 0,
    }
}
