// expect: passed
pub fn factorial(n: u32) -> u64 {
    product(1, n as u64)
}

fn product(lo: u64, hi: u64) -> u64 {
    if lo > hi {
        return 1;
    }
    if lo == hi {
        return lo;
    }
    let mid = (lo + hi) / 2;
    product(lo, mid) * product(mid + 1, hi)
}
