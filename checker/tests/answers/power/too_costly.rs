// expect: too-costly points=15
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    base * power(base, exponent - 1, modulus) % modulus // <- the fault
}
