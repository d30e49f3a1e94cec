// expect: passed
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1;
    } else if exponent % 2 == 1 {
        // odd: take one off, then it's even
        return (base * power(base, exponent - 1, modulus)) % modulus;
    } else {
        let y = power(base, exponent / 2, modulus);
        return (y * y) % modulus;
    }
}

fn main() {
    for e in 0..10 {
        println!("3^{e} mod 10 = {}", power(3, e, 10));
    }
}
