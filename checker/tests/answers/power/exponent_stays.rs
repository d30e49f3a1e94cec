// expect: half-rounded-up n=1
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let rest = power(base * base % modulus, exponent, modulus);
    if exponent % 2 == 1 { rest * base % modulus } else { rest }
}
