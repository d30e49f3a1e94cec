// expect: fails
/// `base` to the power of `exponent`, modulo `modulus`.
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let half = power(base, exponent / 2, modulus);
    if exponent % 2 == 0 {
        (half * half) % modulus
    } else {
        (half * half * base) % modulus // <- the fault
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn example() {
        assert_eq!(super::power(3, 4, 10), 1);
    }
}
