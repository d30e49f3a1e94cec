//! What `largest` promises.

fn check(numbers: &[i64], result: Option<i64>) -> Result<(), String> {
    match numbers.iter().copied().max() {
        right if right == result => Ok(()),
        right => Err(format!("It should return `{right:?}`.")),
    }
}
