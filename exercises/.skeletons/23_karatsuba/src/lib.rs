//! Exercise 23 (optional): multiply two polynomials, with three products in place of four.
//!
//! Read book/src/divide/karatsuba.md first.
//! Check your answer with `cargo run -p checker -- check karatsuba`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

/// The product of two polynomials. Each is a list of its coefficients, with the constant first.
///
/// # Rules
///
/// - `a` and `b` have the same length n, which is any number from 1. The result has 2n - 1.
/// - The checker's coefficients are from -99 to 99. Those of your own calls may be larger.
/// - Use a recursion. A plain loop may see to pieces of up to 32 coefficients.
/// - The work must be O(n^1.59). Four products of halves are too many.
///
/// # Example
///
/// ```text
/// karatsuba(&[1, 2], &[3, 4]) returns [3, 10, 8], since (1 + 2x)(3 + 4x) = 3 + 10x + 8x².
/// ```
pub fn karatsuba(a: &[i64], b: &[i64]) -> Vec<i64> {
    todo!()
}
