//! Exercise 19 (optional): count the pairs that are out of order.
//!
//! Read book/src/divide/inversions.md first.
//! Check your answer with `cargo run -p checker -- check count_inversions`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

/// The number of pairs of `items` in which the earlier is larger than the later.
///
/// # Rules
///
/// - Use a recursion, and not the standard library's sorts. No call may make over 32 recursive calls.
/// - A plain loop may see to a piece of up to 32 items.
/// - The work must be O(n log n), for sorted and reversed items too. Copying items counts as work.
/// - Two equal items are not out of order. There are at most 10,000 items.
///
/// # Example
///
/// ```text
/// count_inversions(&[3, 1, 2]) returns 2, for the pairs (3, 1) and (3, 2).
/// ```
pub fn count_inversions<T: Ord + Clone>(items: &[T]) -> u64 {
    todo!()
}
