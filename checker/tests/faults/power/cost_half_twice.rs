// expect: fails
/// `base` to the power of `exponent`, modulo `modulus`.
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let a = power(base, exponent / 2, modulus); // <- the fault
    let b = power(base, exponent / 2, modulus); // <- the fault
    let product = a * b % modulus;
    if exponent % 2 == 0 { product } else { product * base % modulus }
}
