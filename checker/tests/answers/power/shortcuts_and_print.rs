// expect: passed
/// `base` to the power of `exponent`, modulo `modulus`.
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1; // even 0^0
    }
    if base <= 1 || exponent == 1 {
        return base;
    }
    println!("power({base}, {exponent})");
    let p = power(base, exponent / 2, modulus).pow(2) % modulus;
    p * base.pow((exponent % 2) as u32) % modulus
}
