//! What `kth_smallest` promises.

use std::fmt::Debug;

/// `k` has to be below the number of items.
fn allows<T>(items: &[T], k: usize) -> bool {
    k < items.len()
}

fn check<T: Ord + Debug>(items: &[T], k: usize, result: T) -> Result<(), String> {
    let mut sorted: Vec<&T> = items.iter().collect();
    sorted.sort();
    match sorted[k] {
        right if *right == result => Ok(()),
        right => Err(format!("It should return `{right:?}`.")),
    }
}
