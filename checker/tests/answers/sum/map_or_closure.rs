// expect: passed
pub fn sum(numbers: &[i64]) -> i64 {
    numbers.split_first().map_or(0, |(head, tail)| head + self::sum(tail))
}
