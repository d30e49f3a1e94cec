//! What `power` promises. With this the checker can judge any call, and not only its own cases.

/// The modulus is from 2 to 2^32, and the base is below it.
fn allows(base: u64, _exponent: u64, modulus: u64) -> bool {
    (2..=1 << 32).contains(&modulus) && base < modulus
}

/// Takes the exponent a byte at a time, which is slow enough to be plain.
fn check(base: u64, exponent: u64, modulus: u64, result: u64) -> Result<(), String> {
    let times = |a: u64, b: u64| a * (b % modulus) % modulus;
    let mut power = 1;
    for byte in exponent.to_be_bytes() {
        power = [power; 256].into_iter().fold(1, times);
        power = (0..byte).map(|_| base).fold(power, times);
    }
    match power == result {
        true => Ok(()),
        false => Err(format!("It should return `{power}`.")),
    }
}
