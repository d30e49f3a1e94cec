// expect: passed
fn times(a: u64, b: u64, modulus: u64) -> u64 {
    if b == 0 {
        return 0;
    }
    (2 * times(a, b / 2, modulus) + a * (b % 2)) % modulus
}

pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let half = power(base, exponent / 2, modulus);
    let square = times(half, half, modulus);
    if exponent % 2 == 1 { times(square, base, modulus) } else { square }
}
