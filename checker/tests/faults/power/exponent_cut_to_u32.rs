// expect: fails
fn fast(b: u64, e: u32, m: u64) -> u64 { // <- the fault
    if e == 0 {
        return 1;
    }
    let r = fast(b * b % m, e / 2, m);
    if e % 2 == 1 { r * b % m } else { r }
}

pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    fast(base, exponent as u32, modulus) // <- the fault
}
