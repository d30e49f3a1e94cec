//! What `binary_search` promises. With this the checker can judge any call, and not only its own cases.

/// Each item has to be larger than the one before it.
fn allows<T: Ord>(items: &[T], _wanted: &T) -> bool {
    items.is_sorted_by(|before, after| before < after)
}

fn check<T: Ord>(items: &[T], wanted: &T, result: Option<usize>) -> Result<(), String> {
    match items.iter().position(|item| item == wanted) {
        index if index == result => Ok(()),
        index => Err(format!("It should return `{index:?}`.")),
    }
}
