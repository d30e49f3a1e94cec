// expect: digits-backwards points=0
pub fn binary_digits(n: u64) -> String {
    if n < 2 {
        return n.to_string();
    }
    let rest = binary_digits(n / 2);
    let last = n % 2;
    format!("{last}{rest}")
}
