// expect: passed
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
    rounds(items.iter().map(|x| vec![x.clone()]).collect())
}

// like a tournament: every round halves the number of runs
fn rounds<T: Ord + Clone>(mut runs: Vec<Vec<T>>) -> Vec<T> {
    if runs.len() <= 1 {
        return runs.pop().unwrap_or_default();
    }
    let next = runs
        .chunks(2)
        .map(|pair| if pair.len() == 2 { merge(&pair[0], &pair[1]) } else { pair[0].clone() })
        .collect();
    rounds(next)
}

/// Joins two sorted lists.
fn merge<T: Ord + Clone>(mut a: &[T], mut b: &[T]) -> Vec<T> {
    let mut joined = vec![];
    while let (Some(x), Some(y)) = (a.first(), b.first()) {
        if y < x {
            joined.push(y.clone());
            b = &b[1..];
        } else {
            joined.push(x.clone());
            a = &a[1..];
        }
    }
    joined.extend(a.iter().chain(b).cloned());
    joined
}
