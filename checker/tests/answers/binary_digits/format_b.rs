// expect: library-call points=5
pub fn binary_digits(n: u64) -> String {
    format!("{n:b}")
}
