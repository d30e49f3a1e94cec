// expect: passed
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if let Some(p) = u32::try_from(exponent).ok().and_then(|e| (base as u128).checked_pow(e)) { return (p % modulus as u128) as u64; }
    let h = power(base, exponent / 2, modulus);
    h * h % modulus * if exponent % 2 == 1 { base } else { 1 } % modulus
}
