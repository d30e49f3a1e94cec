// expect: passed
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    match exponent {
        0 => 1,
        _ if exponent % 2 == 1 => base * power(base, exponent - 1, modulus) % modulus,
        _ => power(base.pow(2) % modulus, exponent / 2, modulus),
    }
}
