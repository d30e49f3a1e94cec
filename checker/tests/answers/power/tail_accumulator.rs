// expect: passed
/// `base` to the power of `exponent`, modulo `modulus`.
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    go(1, base, exponent, modulus)
}

// acc * b^e never changes
fn go(acc: u64, b: u64, e: u64, m: u64) -> u64 {
    if e == 0 {
        acc
    } else if e & 1 == 1 {
        go(acc * b % m, b, e - 1, m)
    } else {
        go(acc, b * b % m, e >> 1, m)
    }
}
