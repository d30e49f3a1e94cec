// expect: fails
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    if base == 0 {
        return 0;
    }
    // Fermat's little theorem, from discrete maths
    let e = exponent % (modulus - 1); // <- the fault
    let h = power(base, e / 2, modulus);
    let s = h * h % modulus;
    if e % 2 == 1 { s * base % modulus } else { s }
}
