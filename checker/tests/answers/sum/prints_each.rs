// expect: passed
pub fn sum(numbers: &[i64]) -> i64 {
    numbers.iter().take(3).for_each(|number| print!("{number} "));
    if numbers.is_empty() { 0 } else { numbers[0] + sum(&numbers[1..]) }
}
