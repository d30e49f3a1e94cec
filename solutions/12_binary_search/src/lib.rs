//! Exercise 12, solved: find an item, by halving the list.

use std::cmp::Ordering;

/// The index of `wanted` in `items`, or `None` if it is not there.
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    let middle = items.len() / 2;
    // The base case: only an empty slice has no middle item, and there `?` returns `None`.
    match wanted.cmp(items.get(middle)?) {
        Ordering::Equal => Some(middle),
        // Neither half keeps the middle, so each is shorter than the whole.
        Ordering::Less => binary_search(&items[..middle], wanted),
        Ordering::Greater => {
            // That call counts from the start of its own half.
            let index = binary_search(&items[middle + 1..], wanted)?;
            Some(middle + 1 + index)
        }
    }
}
