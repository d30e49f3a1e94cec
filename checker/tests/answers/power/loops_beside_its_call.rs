// expect: no-recursion points=15
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent > 0 {
        power(base, exponent / 2, modulus);
    }
    let mut product = 1;
    for bit in (0..64).rev() { // <- the fault
        product = product * product % modulus;
        if exponent >> bit & 1 == 1 {
            product = product * base % modulus;
        }
    }
    product
}
