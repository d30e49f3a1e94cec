//! Exercise 21 (optional): find an item by its rank, without sorting.
//!
//! Read book/src/divide/selection.md first.
//! Check your answer with `cargo run -p checker -- check kth_smallest`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

/// The item that would be at index `k`, if `items` were sorted.
///
/// # Rules
///
/// - `k` counts from 0, and is below the number of items. Any of several equal items will do.
/// - Use a recursion, and not the standard library's `select_nth_unstable`.
/// - A plain loop, or a sort, may see to a piece of up to 32 items.
/// - On average over shuffled, different items, the work must be O(n). Sorting them all is too much.
/// - On sorted or equal items it may be O(n²). The checker then shows you your worst case.
///
/// # Example
///
/// ```text
/// kth_smallest(&[50, 10, 40, 20], 1) returns 20.
/// ```
pub fn kth_smallest<T: Ord + Clone>(items: &[T], k: usize) -> T {
    todo!()
}
