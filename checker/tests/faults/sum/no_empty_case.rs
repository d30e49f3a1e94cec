// expect: fails
//! Exercise 10 (optional): add up some numbers, by recursion.
//!
//! Read book/src/beyond/sum.md first.
//! Check your answer with `cargo run -p checker -- check sum`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

/// All of `numbers`, added up.
///
/// # Rules
///
/// - Use a recursion. No loop, and no `sum` or `fold` of an iterator, may do the adding.
/// - No numbers add up to 0. There are at most 1,000, and no sum is too large for an `i64`.
///
/// # Example
///
/// ```text
/// sum(&[3, 1, 4]) returns 8.
/// ```
pub fn sum(numbers: &[i64]) -> i64 {
    if numbers.len() == 1 { // <- the fault
        return numbers[0];
    }
    numbers[0] + sum(&numbers[1..]) // <- the fault
}
