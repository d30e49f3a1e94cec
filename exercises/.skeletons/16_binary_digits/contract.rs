//! What `binary_digits` promises.

fn check(n: u64, result: String) -> Result<(), String> {
    match format!("{n:b}") {
        right if right == result => Ok(()),
        right => Err(format!("It should return `{right:?}`.")),
    }
}
