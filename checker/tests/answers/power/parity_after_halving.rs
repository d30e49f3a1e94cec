// expect: wrong-value
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let smaller = exponent / 2;
    let h = power(base, smaller, modulus);
    let mut result = h * h % modulus;
    if smaller % 2 == 1 { // <- the fault
        result = result * base % modulus;
    }
    result
}
