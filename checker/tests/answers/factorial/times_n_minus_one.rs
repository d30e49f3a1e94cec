// expect: wrong-value points=0
pub fn factorial(n: u32) -> u64 {
    if n <= 1 {
        return 1;
    }
    let m = n - 1;
    let rest = factorial(m);
    m as u64 * rest
}
