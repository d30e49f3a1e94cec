//! Exercise 11, solved: a huge power, by halving the exponent.

/// `base` to the power of `exponent`, modulo `modulus`.
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    // Both halves are the same number, so one call is enough. `/` rounds down, toward the base case.
    let half = power(base, exponent / 2, modulus);
    // Two numbers below 2^32 have a product that fits in a `u64`. Three do not, so reduce at once.
    let square = half * half % modulus;
    match exponent % 2 {
        0 => square,
        // Rounding down has left one factor out.
        _ => square * base % modulus,
    }
}
