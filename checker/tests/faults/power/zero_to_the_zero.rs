// expect: fails
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    // 0 times anything is 0
    if base == 0 { // <- the fault
        return 0; // <- the fault
    }
    if exponent == 0 {
        return 1;
    }
    let mut r = power(base, exponent / 2, modulus);
    r = r * r % modulus;
    if exponent % 2 != 0 {
        r = r * base % modulus;
    }
    r
}
