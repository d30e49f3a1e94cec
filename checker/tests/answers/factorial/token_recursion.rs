// expect: no-recursion points=5
pub fn factorial(n: u32) -> u64 {
    if n == 0 {
        return 1;
    }
    let mut p = factorial(0);
    for i in 1..=n {
        p *= i as u64;
    }
    p
}
