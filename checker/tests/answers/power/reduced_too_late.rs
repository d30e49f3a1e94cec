// expect: reduced-too-late
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let half = power(base, exponent / 2, modulus);
    let square = half * half; // <- the fault
    if exponent % 2 == 1 {
        square * base % modulus // <- the fault
    } else {
        square % modulus
    }
}
