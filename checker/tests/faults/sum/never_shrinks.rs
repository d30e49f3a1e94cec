// expect: fails
/// All of `numbers`, added up.
pub fn sum(numbers: &[i64]) -> i64 {
    if numbers.is_empty() {
        return 0;
    }
    let first = numbers[0];
    let rest = &numbers[0..]; // <- the fault
    first + sum(rest)
}

fn main() {
    println!("{}", sum(&[3, 1, 4]));
}
