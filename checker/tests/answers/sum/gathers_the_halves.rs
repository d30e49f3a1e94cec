// expect: passed
pub fn sum(numbers: &[i64]) -> i64 {
    match numbers {
        [] => 0,
        [one] => *one,
        _ => numbers.chunks(numbers.len().div_ceil(2)).map(sum).sum(),
    }
}

fn main() {
    assert_eq!(sum(&[1, 2]), [1, 2].iter().sum());
}
