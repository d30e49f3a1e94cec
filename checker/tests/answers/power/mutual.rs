// expect: passed
/// `base` to the power of `exponent`, modulo `modulus`.
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        1
    } else if exponent.is_multiple_of(2) {
        even_power(base, exponent, modulus)
    } else {
        even_power(base, exponent - 1, modulus) * base % modulus
    }
}

fn even_power(base: u64, exponent: u64, modulus: u64) -> u64 {
    let x = power(base, exponent / 2, modulus);
    x * x % modulus
}
