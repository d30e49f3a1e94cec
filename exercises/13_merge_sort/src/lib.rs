//! Exercise 13 (optional): sort a list, by halving and merging.
//!
//! Read book/src/beyond/merge-sort.md first.
//! Check your answer with `cargo run -p checker -- check merge_sort`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

/// A copy of `items`, from the smallest to the largest.
///
/// # Rules
///
/// - Be stable: equal items stay in the order in which they came.
/// - Use a recursion, and not the standard library's sorts. No call may make over 32 recursive calls.
/// - For n items, make at most 3n⌈log₂ n⌉ comparisons.
/// - The work must be O(n log n). Copying items counts as work.
///
/// # Example
///
/// The checker puts letters after equal items, to tell them apart.
///
/// ```text
/// merge_sort(&[2A, 1, 2B]) returns [1, 2A, 2B].
/// ```
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    todo!()
}
