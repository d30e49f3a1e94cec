//! Exercise 15, solved: multiply the numbers from 1 to n, by recursion.

/// The product of the whole numbers from 1 to `n`, which is written n!.
pub fn factorial(n: u32) -> u64 {
    if n == 0 {
        return 1;
    }
    factorial(n - 1) * n as u64
}
