// expect: no-recursion points=10
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    let mut product = 1;
    for _ in 0..exponent { // <- the fault
        product = product * base % modulus;
    }
    product
}
