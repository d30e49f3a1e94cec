// expect: passed
fn by_bits(base: u64, bits: &mut Vec<bool>, so_far: u64, modulus: u64) -> u64 {
    let Some(bit) = bits.pop() else {
        return so_far;
    };
    let squared = so_far * so_far % modulus;
    by_bits(base, bits, if bit { squared * base % modulus } else { squared }, modulus)
}

pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    let mut bits = Vec::new();
    for place in 0..64 - exponent.leading_zeros() {
        bits.push(exponent >> place & 1 == 1);
    }
    by_bits(base, &mut bits, 1, modulus)
}
