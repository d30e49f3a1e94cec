//! What `merge_sort` promises. With this the checker can judge any call, and not only its own cases.

use std::fmt::Debug;

/// Only `Debug` shows the letters that tell equal items apart.
fn check<T: Ord + Clone + Debug>(items: &[T], result: Vec<T>) -> Result<(), String> {
    let mut sorted = items.to_vec();
    sorted.sort();
    match format!("{sorted:?}") {
        text if text == format!("{result:?}") => Ok(()),
        text => Err(format!("It should return `{text}`.")),
    }
}
