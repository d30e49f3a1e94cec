// expect: fails
fn total(xs: &[i64]) -> i32 { // <- the fault
    match xs.split_first() {
        Some((x, rest)) => *x as i32 + total(rest), // <- the fault
        None => 0,
    }
}

/// All of `numbers`, added up.
pub fn sum(numbers: &[i64]) -> i64 {
    total(numbers) as i64
}

#[cfg(test)]
mod tests {
    #[test]
    fn example() {
        assert_eq!(super::sum(&[3, 1, 4]), 8);
    }
}
