// expect: fails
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
    if items.len() <= 1 {
        return items.to_vec();
    }
    // deal into two piles
    let evens: Vec<T> = items.iter().step_by(2).cloned().collect(); // <- the fault
    let odds: Vec<T> = items.iter().skip(1).step_by(2).cloned().collect(); // <- the fault
    merge(&merge_sort(&evens), &merge_sort(&odds))
}

fn merge<T>(one: &[T], two: &[T]) -> Vec<T>
where
    T: Ord + Clone,
{
    let mut result: Vec<T> = Vec::new();
    let mut p = 0;
    let mut q = 0;
    while p + q < one.len() + two.len() {
        if p == one.len() || (q < two.len() && one[p] > two[q]) {
            result.push(two[q].clone());
            q = q + 1;
        } else {
            result.push(one[p].clone());
            p = p + 1;
        }
    }
    return result;
}
