//! What `is_palindrome` promises.

fn check(letters: &[char], result: bool) -> Result<(), String> {
    match letters.iter().eq(letters.iter().rev()) {
        right if right == result => Ok(()),
        right => Err(format!("It should return `{right}`.")),
    }
}
