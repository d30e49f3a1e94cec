// expect: fails
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    if exponent == 1 {
        return base;
    }
    let small = power(base, exponent / 2, modulus);
    if exponent % 2 == 0 {
        small * small % modulus
    } else {
        // e.g. 7 = 3 + 4
        let large = power(base, exponent / 2 + 1, modulus); // <- the fault
        small * large % modulus
    }
}
