// expect: fails
fn times(a: u64, b: u64, m: u64) -> u64 {
    (a as i64 * b as i64 % m as i64) as u64 // <- the fault
}

/// `base` to the power of `exponent`, modulo `modulus`.
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let h = power(base, exponent / 2, modulus);
    let sq = times(h, h, modulus);
    if exponent % 2 == 0 { sq } else { times(sq, base, modulus) }
}
