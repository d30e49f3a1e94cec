//! Exercise 15 (optional): multiply the numbers from 1 to n, by recursion.
//!
//! Read book/src/warm-ups/first-recursion.md first.
//! Check your answer with `cargo run -p checker -- check factorial`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

/// The product of the whole numbers from 1 to `n`, which is written n!.
///
/// # Rules
///
/// - Use a recursion. No loop, and no `product` or `fold` of an iterator, may do the multiplying.
/// - It takes at least n / 4 calls, so that no one call does all the work.
/// - 0! is 1.
/// - `n` is at most 20, so the result fits in a `u64`.
///
/// # Example
///
/// ```text
/// factorial(4) returns 24, which is 1 × 2 × 3 × 4.
/// ```
pub fn factorial(n: u32) -> u64 {
    todo!()
}
