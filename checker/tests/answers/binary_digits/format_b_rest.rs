// expect: library-call points=5
pub fn binary_digits(n: u64) -> String {
    if n < 2 {
        return n.to_string();
    }
    format!("{:b}{}", n / 2, binary_digits(n % 2))
}
