// expect: passed
pub fn factorial(n: u32) -> u64 {
    n.checked_sub(1).map_or(1, |m| n as u64 * factorial(m))
}
