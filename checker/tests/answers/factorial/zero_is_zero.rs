// expect: wrong-base-case points=0
pub fn factorial(n: u32) -> u64 {
    if n <= 1 {
        return n as u64;
    }
    n as u64 * factorial(n - 1)
}
