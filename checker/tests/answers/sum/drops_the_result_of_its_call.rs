// expect: no-recursion points=5
pub fn sum(numbers: &[i64]) -> i64 {
    if let [_, rest @ ..] = numbers {
        sum(rest);
    }
    let mut total = 0;
    numbers.iter().for_each(|number| total += number);
    total
}
