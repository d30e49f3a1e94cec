// expect: passed
pub fn binary_digits(n: u64) -> String {
    if n < 2 {
        n.to_string()
    } else {
        format!("{}{}", binary_digits(n / 2), n % 2)
    }
}
