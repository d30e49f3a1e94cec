//! What `karatsuba` promises.

/// Both need the same number of coefficients, at least one, and each within a million of 0.
fn allows(a: &[i64], b: &[i64]) -> bool {
    // A recursive call is given sums of coefficients, so those may be beyond 99.
    let is_small = |number: &i64| number.unsigned_abs() <= 1_000_000;
    !a.is_empty() && a.len() == b.len() && a.iter().chain(b).all(is_small)
}

fn check(a: &[i64], b: &[i64], result: Vec<i64>) -> Result<(), String> {
    let mut product = vec![0; a.len() + b.len() - 1];
    for (i, x) in a.iter().enumerate() {
        for (j, y) in b.iter().enumerate() {
            product[i + j] += x * y;
        }
    }
    match (0..product.len()).find(|&at| result.get(at) != Some(&product[at])) {
        None if result.len() == product.len() => Ok(()),
        _ if product.len() < 10 => Err(format!("It should return `{product:?}`.")),
        Some(at) => Err(format!("It should have `{}` at index {at}.", product[at])),
        None => Err(format!("It should have {} coefficients.", product.len())),
    }
}
