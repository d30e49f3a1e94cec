//! Exercise 24 (optional): find the two points that are closest together.
//!
//! Read book/src/divide/closest-pair.md first.
//! Check your answer with `cargo run -p checker -- check closest_pair`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

/// The indices of two of `points` that are closest together, or `None` for fewer than two points.
///
/// # Rules
///
/// - Distance is in a straight line. Any closest pair will do, in either order.
/// - The two indices must differ, but two points may be at the same place.
/// - A point is (x, y), and each of those is within a million of 0.
/// - Use a recursion. The standard library's sorts are allowed.
/// - A plain loop may see to a piece of up to 32 points.
/// - The work must be O(n log² n), also for points on one line.
///
/// # Example
///
/// ```text
/// closest_pair(&[(0, 0), (9, 9), (1, 2)]) returns Some((0, 2)) or Some((2, 0)).
/// ```
pub fn closest_pair(points: &[(i64, i64)]) -> Option<(usize, usize)> {
    todo!()
}
