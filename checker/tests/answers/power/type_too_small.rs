// expect: type-too-small
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1 % modulus;
    }
    let half = power(base, exponent / 2, modulus) as i64;
    let square = (half * half) as u64 % modulus;
    if exponent % 2 == 0 { square } else { square * (base % modulus) % modulus }
}
