// expect: fails
/// `base` to the power of `exponent`, modulo `modulus`.
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 { // <- the fault
    let (mut b, mut e, mut result) = (base, exponent, 1);
    while e > 0 { // <- the fault
        if e & 1 == 1 {
            result = result * b % modulus;
        }
        b = b * b % modulus;
        e >>= 1;
    }
    result
}
