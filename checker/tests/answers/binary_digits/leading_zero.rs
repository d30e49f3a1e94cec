// expect: leading-zero points=0
pub fn binary_digits(n: u64) -> String {
    if n == 0 {
        return n.to_string();
    }
    let front = binary_digits(n / 2);
    format!("{front}{}", n % 2)
}
