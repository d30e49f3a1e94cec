// expect: fails
//! Exercise 13 (optional): sort a list, by halving and merging.
//!
//! Read book/src/beyond/merge-sort.md first.
//! Check your answer with `cargo run -p checker -- check merge_sort`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

fn merge<T: Ord + Clone>(left: &[T], right: &[T]) -> Vec<T> {
    let mut out = Vec::with_capacity(left.len() + right.len());
    let (mut i, mut j) = (0, 0);
    while i < left.len() && j < right.len() {
        if left[i] <= right[j] {
            out.push(left[i].clone());
            i += 1;
        } else {
            out.push(right[j].clone());
            j += 1;
        }
    }
    out.extend_from_slice(&left[i..]);
    out.extend_from_slice(&right[j..]);
    out
}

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
    let mut left = items.to_vec();
    if left.len() <= 1 {
        return left;
    }
    let right = left.split_off(items.len() / 2);
    let left = merge_sort(&left);
    merge_sort(&right); // <- the fault
    println!("merging {} and {}", left.len(), right.len());
    merge(&left, &right)
}
