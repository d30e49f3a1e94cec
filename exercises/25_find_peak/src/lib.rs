//! Exercise 25 (optional): find a number that no neighbour exceeds.
//!
//! Read book/src/design/peak.md first.
//! Check your answer with `cargo run -p checker -- check find_peak`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

/// The index of a number that is no smaller than its neighbours.
///
/// # Rules
///
/// - There is at least one number. The first and the last have only one neighbour.
/// - Any such index will do. The numbers are in no order, and some may be equal.
/// - Use a recursion. A plain loop may see to a piece of up to 32 numbers.
/// - The work must be O(log n), whatever the numbers are.
///
/// # Example
///
/// ```text
/// find_peak(&[1, 5, 2, 3]) returns 1 or 3.
/// ```
pub fn find_peak(numbers: &[i64]) -> usize {
    todo!()
}
