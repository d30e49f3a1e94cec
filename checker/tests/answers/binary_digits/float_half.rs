// expect: wrong-value points=0
pub fn binary_digits(n: u64) -> String {
    if n < 2 {
        return n.to_string();
    }
    let rest = binary_digits((n as f64 / 2.0).floor() as u64);
    let last = n % 2;
    format!("{rest}{last}")
}
