//! What `quicksort` promises.

use std::fmt::Debug;

fn check<T: Ord + Debug>(items: &[T], items_after: &[T]) -> Result<(), String> {
    if let Some(pair) = items_after.windows(2).find(|pair| pair[0] > pair[1]) {
        return Err(format!("`{:?}` comes before `{:?}`.", pair[0], pair[1]));
    }
    let mut sorted: Vec<&T> = items.iter().collect();
    sorted.sort();
    match sorted.into_iter().eq(items_after) {
        true => Ok(()),
        false => Err("Those are not the items that it was given.".to_owned()),
    }
}
