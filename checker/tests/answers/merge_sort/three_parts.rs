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
    let n = items.len();
    if n < 2 {
        return items.to_vec();
    }
    // thirds instead of halves
    let a = merge_sort(&items[..n / 3]);
    let b = merge_sort(&items[n / 3..2 * n / 3]);
    let c = merge_sort(&items[2 * n / 3..]);
    zip_up(zip_up(a, b), c)
}

fn zip_up<T: Ord>(a: Vec<T>, b: Vec<T>) -> Vec<T> {
    let (mut a, mut b) = (a.into_iter(), b.into_iter());
    let (mut x, mut y) = (a.next(), b.next());
    let mut v = Vec::new();
    while x.is_some() || y.is_some() {
        if y.is_none() || (x.is_some() && x <= y) {
            v.push(x.unwrap());
            x = a.next();
        } else {
            v.push(y.unwrap());
            y = b.next();
        }
    }
    v
}
