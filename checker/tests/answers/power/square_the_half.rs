// expect: passed
/// `base` to the power of `exponent`, modulo `modulus`.
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let half = power(base, exponent / 2, modulus);
    let square = half * half % modulus;
    if exponent % 2 == 0 { square } else { square * base % modulus }
}
