// expect: library-call points=5
pub fn factorial(n: u32) -> u64 {
    (1..=n as u64).product()
}
