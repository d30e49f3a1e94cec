// expect: passed
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    match exponent {
        0 => 1,
        2 => base * base % modulus,
        odd if odd % 2 == 1 => base * power(base, odd - 1, modulus) % modulus,
        even => power(power(base, even / 2, modulus), 2, modulus),
    }
}
