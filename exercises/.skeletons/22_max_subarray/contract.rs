//! What `max_subarray` promises.

/// Each number has to be within a trillion of 0.
fn allows(numbers: &[i64]) -> bool {
    numbers
        .iter()
        .all(|number| number.unsigned_abs() <= 1_000_000_000_000)
}

fn check(numbers: &[i64], result: i64) -> Result<(), String> {
    let (mut best, mut run) = (0, &numbers[..0]);
    for start in 0..numbers.len() {
        let mut sum = 0;
        for end in start..numbers.len() {
            sum += numbers[end];
            if sum > best {
                (best, run) = (sum, &numbers[start..=end]);
            }
        }
    }
    match run.len() {
        _ if best == result => Ok(()),
        1..=8 => Err(format!("It should return `{best}`, for the run `{run:?}`.")),
        _ => Err(format!("It should return `{best}`.")),
    }
}
