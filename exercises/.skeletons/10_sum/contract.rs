//! What `sum` promises. With this the checker can judge any call, and not only its own cases.

/// No sum may be too large for an `i64`.
fn allows(numbers: &[i64]) -> bool {
    let mut sizes = numbers.iter().map(|number| number.unsigned_abs());
    let total = sizes.try_fold(0, u64::checked_add);
    total.is_some_and(|total| i64::try_from(total).is_ok())
}

fn check(numbers: &[i64], result: i64) -> Result<(), String> {
    match numbers.iter().sum::<i64>() {
        total if total == result => Ok(()),
        total => Err(format!("It should return `{total}`.")),
    }
}
