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
    let mut data = items.to_vec();
    let mut scratch = items.to_vec();
    sort(&mut data, &mut scratch, 0, items.len());
    data
}

fn sort<T: Ord + Clone>(a: &mut [T], aux: &mut [T], lo: usize, hi: usize) {
    if hi - lo < 2 {
        return;
    }
    let mid = lo + (hi - lo) / 2;
    sort(a, aux, lo, mid);
    sort(a, aux, mid, hi);
    aux[lo..hi].clone_from_slice(&a[lo..hi]);
    let (mut i, mut j) = (lo, mid);
    for k in lo..hi {
        if i < mid && (j == hi || aux[i] <= aux[j]) {
            a[k] = aux[i].clone();
            i += 1;
        } else {
            a[k] = aux[j].clone();
            j += 1;
        }
    }
}
