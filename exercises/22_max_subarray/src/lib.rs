//! Exercise 22 (optional): find the run of numbers with the largest sum, by halves.
//!
//! Read book/src/divide/max-subarray.md first.
//! Check your answer with `cargo run -p checker -- check max_subarray`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

/// The largest sum of a run of neighbours in `numbers`.
///
/// # Rules
///
/// - The empty run counts, and its sum is 0. Each number is within a trillion of 0.
/// - Use a recursion, and go by halves. For n numbers, at most 2⌈log₂(n + 1)⌉ + 4 calls may be in
///   progress at once.
/// - A plain loop may see to a piece of up to 32 items.
/// - The work must be O(n log n).
///
/// # Example
///
/// ```text
/// max_subarray(&[2, -5, 4, -1, 3]) returns 6, for the run 4, -1, 3.
/// ```
pub fn max_subarray(numbers: &[i64]) -> i64 {
    todo!()
}
