// expect: type-too-small points=0
pub fn factorial(n: u32) -> u64 {
    if n == 0 {
        return 1;
    }
    let rest = factorial(n - 1) as u32;
    (n * rest) as u64
}
