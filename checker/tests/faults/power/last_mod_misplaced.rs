// expect: fails
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        1
    } else if exponent % 2 == 0 {
        let t = power(base, exponent / 2, modulus);
        t * t % modulus
    } else {
        base * (power(base, exponent - 1, modulus) % modulus) // <- the fault
    }
}
