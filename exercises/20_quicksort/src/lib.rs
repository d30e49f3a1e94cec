//! Exercise 20 (optional): sort a list in place, around a pivot.
//!
//! Read book/src/divide/quicksort.md first.
//! Check your answer with `cargo run -p checker -- check quicksort`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

/// Rearranges `items`, from the smallest to the largest.
///
/// # Rules
///
/// - Use a recursion, and not the standard library's sorts or its `select_nth_unstable`.
/// - A plain loop may see to a piece of up to 32 items.
/// - Equal items may end in any order. An item cannot be cloned, so move it with `items.swap(i, j)`.
/// - On shuffled, different items, the work must be O(n log n).
/// - On sorted or equal items it may be O(n²). The checker then shows you your worst case.
///
/// # Example
///
/// ```text
/// After quicksort(&mut items), [3, 1, 2] has become [1, 2, 3].
/// ```
pub fn quicksort<T: Ord>(items: &mut [T]) {
    todo!()
}
