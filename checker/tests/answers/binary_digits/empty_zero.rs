// expect: wrong-base-case points=0
pub fn binary_digits(n: u64) -> String {
    if n == 0 {
        return String::new();
    }
    let rest = binary_digits(n / 2);
    let last = n % 2;
    format!("{rest}{last}")
}
