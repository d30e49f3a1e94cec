// expect: passed
fn show(e: u64) { if e > 1 { show(e / 2); } print!("{}", e % 2); }
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    show(exponent); println!();
    if exponent == 0 { return 1; }
    let h = power(base * base % modulus, exponent / 2, modulus);
    if exponent % 2 == 1 { h * base % modulus } else { h }
}
