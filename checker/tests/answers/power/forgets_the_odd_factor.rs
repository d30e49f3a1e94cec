// expect: wrong-value n=1
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let half = power(base, exponent / 2, modulus);
    let square = half * half % modulus;
    if exponent % 2 == 1 {
        square % modulus // <- the fault
    } else {
        square
    }
}
