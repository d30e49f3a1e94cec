// expect: passed
pub fn factorial(n: u32) -> u64 {
    fn go(i: u32, n: u32, acc: u64) -> u64 {
        if i > n {
            acc
        } else {
            go(i + 1, n, acc * i as u64)
        }
    }
    go(1, n, 1)
}
