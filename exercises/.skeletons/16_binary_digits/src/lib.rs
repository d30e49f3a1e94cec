//! Exercise 16 (optional): write a number in binary, by recursion.
//!
//! Read book/src/warm-ups/more-recursions.md first.
//! Check your answer with `cargo run -p checker -- check binary_digits`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

/// The digits of `n` in base 2, with the most significant first.
///
/// # Rules
///
/// - Use a recursion. No loop may find the digits, and nor may `{:b}`.
/// - It takes at least one call for every five digits.
/// - There are no leading zeros, but 0 is "0".
///
/// # Example
///
/// ```text
/// binary_digits(6) returns "110".
/// ```
pub fn binary_digits(n: u64) -> String {
    todo!()
}
