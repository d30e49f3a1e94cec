// expect: passed
fn divide(numbers: &[i64], reduce: &impl Fn(i64, i64) -> i64) -> i64 {
    match numbers {
        [] => 0,
        [x] => *x,
        _ => {
            let (a, b) = numbers.split_at(numbers.len() / 2);
            let left = divide(a, reduce);
            let right = divide(b, reduce);
            reduce(left, right)
        }
    }
}
pub fn sum(numbers: &[i64]) -> i64 { divide(numbers, &|a, b| a + b) }
