// expect: fails
/// `base` to the power of `exponent`, modulo `modulus`.
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent <= 1 { // <- the fault
        return base; // <- the fault
    }
    let h = power(base, exponent / 2, modulus);
    let hh = h * h % modulus;
    if exponent % 2 == 1 { hh * base % modulus } else { hh }
}
