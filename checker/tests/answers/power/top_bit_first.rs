// expect: passed
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    let bits = u64::BITS - exponent.leading_zeros();
    read_bits(base, exponent, modulus, bits, 1)
}

fn read_bits(base: u64, exponent: u64, modulus: u64, left: u32, result: u64) -> u64 {
    if left == 0 {
        return result;
    }
    let mut next = result * result % modulus;
    if (exponent >> (left - 1)) & 1 == 1 {
        next = next * base % modulus;
    }
    read_bits(base, exponent, modulus, left - 1, next)
}
