//! Exercise 23, solved: multiply two polynomials, with three products in place of four.

/// The product of two polynomials. Each is a list of its coefficients, with the constant first.
pub fn karatsuba(a: &[i64], b: &[i64]) -> Vec<i64> {
    let n = a.len();
    if n == 1 {
        return vec![a[0] * b[0]];
    }
    let half = n / 2;
    let (a_low, a_high) = a.split_at(half);
    let (b_low, b_high) = b.split_at(half);
    let low = karatsuba(a_low, b_low);
    let high = karatsuba(a_high, b_high);
    let both = karatsuba(&add(a_low, a_high), &add(b_low, b_high));

    // The product is low + (both - low - high) x^half + high x^(2 half).
    let mut product = vec![0; 2 * n - 1];
    for i in 0..low.len() {
        product[i] += low[i];
        product[i + half] -= low[i];
    }
    for i in 0..high.len() {
        product[i + 2 * half] += high[i];
        product[i + half] += both[i] - high[i];
    }
    product
}

/// The sum of two polynomials. `long` has at least as many coefficients as `short`.
fn add(short: &[i64], long: &[i64]) -> Vec<i64> {
    let mut sum = long.to_vec();
    for i in 0..short.len() {
        sum[i] += short[i];
    }
    sum
}
