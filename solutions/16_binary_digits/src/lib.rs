//! Exercise 16, solved: write a number in binary, by recursion.

/// The digits of `n` in base 2, with the most significant first.
pub fn binary_digits(n: u64) -> String {
    if n < 2 {
        return n.to_string();
    }
    let front = binary_digits(n / 2);
    format!("{front}{}", n % 2)
}
