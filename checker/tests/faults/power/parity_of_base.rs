// expect: fails
/// `base` to the power of `exponent`, modulo `modulus`.
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let x = power(base, exponent / 2, modulus);
    let x2 = x * x % modulus;
    let is_odd = base % 2 == 1; // <- the fault
    if is_odd {
        return x2 * base % modulus;
    }
    x2
}

fn main() {
    println!("{}", power(3, 3, 10));
}
