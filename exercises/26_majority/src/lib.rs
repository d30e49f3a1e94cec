//! Exercise 26 (optional): find the item that fills more than half of a list.
//!
//! Read book/src/design/majority.md first.
//! Check your answer with `cargo run -p checker -- check majority`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

/// One of the equal items that fill more than half of `items`, or `None` if there are no such.
///
/// # Rules
///
/// - Exactly half is not enough. Any one of those equal items will do.
/// - Items can be compared only with `==` and `!=`. They cannot be sorted, hashed or cloned.
/// - Use a recursion. A plain loop may see to a piece of up to 32 items.
/// - The work must be O(n log n).
///
/// # Example
///
/// ```text
/// majority(&[4, 7, 4]) returns Some(&4), and majority(&[4, 7]) returns None.
/// ```
pub fn majority<T: Eq>(items: &[T]) -> Option<&T> {
    todo!()
}
