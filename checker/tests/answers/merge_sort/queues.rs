// expect: passed
//! Exercise 13 (optional): sort a list, by halving and merging.
//!
//! Read book/src/beyond/merge-sort.md first.
//! Check your answer with `cargo run -p checker -- check merge_sort`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

use std::cmp::Ordering;
use std::collections::VecDeque;

/// A copy of `items`, from the smallest to the largest.
///
/// # Rules
///
/// - Be stable: equal items stay in the order in which they came.
/// - Use a recursion, and not the standard library's sorts.
/// - For n items, make at most 3n⌈log₂ n⌉ comparisons.
///
/// # Example
///
/// The checker puts letters after equal items, to tell them apart.
///
/// ```text
/// merge_sort(&[2A, 1, 2B]) returns [1, 2A, 2B].
/// ```
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    let n = items.len();
    if n == 0 || n == 1 {
        return items.to_owned();
    }
    let mut q1: VecDeque<T> = merge_sort(&items[0..n / 2]).into();
    let mut q2: VecDeque<T> = merge_sort(&items[n / 2..n]).into();
    let mut sorted = Vec::with_capacity(n);
    while let (Some(a), Some(b)) = (q1.front(), q2.front()) {
        match a.cmp(b) {
            Ordering::Less | Ordering::Equal => sorted.extend(q1.pop_front()),
            Ordering::Greater => sorted.extend(q2.pop_front()),
        }
    }
    sorted.extend(q1);
    sorted.extend(q2);
    sorted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn like_std() {
        let v = vec![5, 2, 9, 2, 1];
        let mut expected = v.clone();
        expected.sort();
        assert_eq!(merge_sort(&v), expected);
    }
}
