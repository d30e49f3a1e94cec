// expect: fails
//! Exercise 12 (optional): find an item, by halving the list.
//!
//! Read book/src/beyond/binary-search.md first.
//! Check your answer with `cargo run -p checker -- check binary_search`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

fn look<T: Ord>(list: &[T], key: &T, left: i64, right: i64) -> Option<usize> {
    if left >= right { // <- the fault
        return None;
    }
    let middle = (left + right) / 2;
    let item = &list[middle as usize];
    if item == key {
        Some(middle as usize)
    } else if item < key {
        look(list, key, middle + 1, right)
    } else {
        look(list, key, left, middle - 1)
    }
}

/// The index of `wanted` in `items`, or `None` if it is not there.
///
/// # Rules
///
/// - Each item is larger than the one before it. There may be none.
/// - Use a recursion, here or in a helper, and not the standard library's searches.
/// - For n items, make at most 4⌈log₂(n + 1)⌉ + 4 comparisons.
///
/// # Example
///
/// ```text
/// binary_search(&[10, 20, 30], &30) returns Some(2).
/// binary_search(&[10, 20, 30], &25) returns None.
/// ```
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    look(items, wanted, 0, items.len() as i64 - 1)
}

fn main() {
    println!("{:?}", binary_search(&[10, 20, 30], &20));
}
