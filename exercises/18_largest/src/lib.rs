//! Exercise 18 (optional): find the largest number, by halves.
//!
//! Read book/src/warm-ups/more-recursions.md first.
//! Check your answer with `cargo run -p checker -- check largest`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

/// The largest of `numbers`, or `None` if there are none.
///
/// # Rules
///
/// - Use a recursion. No loop, no sort, and no `max` or `fold` of an iterator may do the looking.
///   The `max` of two values, as in `a.max(b)`, is fine.
/// - Go by halves, so that few calls are in progress at once. For 1,000 numbers the most is 24, and
///   for n it is 2⌈log₂(n + 1)⌉ + 4.
/// - It takes at least n / 5 calls, so that no one call does all the work.
/// - The numbers may be below 0.
///
/// # Example
///
/// ```text
/// largest(&[3, 9, 4]) returns Some(9).
/// ```
pub fn largest(numbers: &[i64]) -> Option<i64> {
    todo!()
}
