// expect: no-recursion points=10
fn from_bit(base: u64, exponent: u64, modulus: u64, bit: u32) -> u64 {
    if bit == 64 {
        return 1;
    }
    let rest = from_bit(base * base % modulus, exponent, modulus, bit + 1);
    if exponent >> bit & 1 == 1 { rest * base % modulus } else { rest }
}

pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    from_bit(base, exponent, modulus, 0)
}
