//! Exercise 12 (optional): find an item, by halving the list.
//!
//! Read book/src/beyond/binary-search.md first.
//! Check your answer with `cargo run -p checker -- check binary_search`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

/// The index of `wanted` in `items`, or `None` if it is not there.
///
/// # Rules
///
/// - Each item is larger than the one before it. There may be none.
/// - Use a recursion, here or in a helper, and not the standard library's searches.
/// - For n items, make at most 4⌈log₂(n + 1)⌉ + 4 comparisons.
/// - The work must be O(log n). Copying or walking the list counts as work.
///
/// # Example
///
/// ```text
/// binary_search(&[10, 20, 30], &30) returns Some(2).
/// binary_search(&[10, 20, 30], &25) returns None.
/// ```
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    todo!()
}
