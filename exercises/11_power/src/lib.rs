//! Exercise 11 (optional): a huge power, by halving the exponent.
//!
//! Read book/src/beyond/power.md first.
//! Check your answer with `cargo run -p checker -- check power`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

/// `base` to the power of `exponent`, modulo `modulus`.
///
/// # Rules
///
/// - `modulus` is from 2 to 2^32, and `base` is below it. `exponent` may be any `u64`.
/// - Anything to the power of 0 is 1, and that includes 0.
/// - Use a recursion, with at most 3⌈log₂(exponent + 1)⌉ + 3 calls.
/// - The work must be O(log exponent).
///
/// # Example
///
/// ```text
/// power(3, 4, 10) returns 1, since 3 × 3 × 3 × 3 is 81.
/// ```
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    todo!()
}
