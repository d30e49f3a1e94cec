//! What `factorial` promises.

/// `n` is at most 20.
fn allows(n: u32) -> bool {
    n <= 20
}

fn check(n: u32, result: u64) -> Result<(), String> {
    match (1..=u64::from(n)).product::<u64>() {
        right if right == result => Ok(()),
        right => Err(format!("It should return `{right}`.")),
    }
}
