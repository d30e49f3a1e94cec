//! What `find_peak` promises.

/// There has to be at least one number.
fn allows(numbers: &[i64]) -> bool {
    !numbers.is_empty()
}

fn check(numbers: &[i64], result: usize) -> Result<(), String> {
    let Some(number) = numbers.get(result) else {
        return Err(format!("No number has the index {result}."));
    };
    let around = &numbers[result.saturating_sub(1)..numbers.len().min(result + 2)];
    match around.iter().find(|&other| other > number) {
        None => Ok(()),
        Some(other) => Err(format!(
            "The `{number}` at that index has `{other}` beside it."
        )),
    }
}
