// expect: no-base-case n=0
pub fn sum(numbers: &[i64]) -> i64 {
    println!("adding up {numbers:?}");
    numbers[0] + sum(&numbers[1..]) // <- the fault
}
