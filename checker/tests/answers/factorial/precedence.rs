// expect: runaway-recursion points=0
pub fn factorial(n: u32) -> u64 {
    if n == 0 {
        return 1;
    }
    let rest = factorial(n) - 1;
    n as u64 * rest
}
