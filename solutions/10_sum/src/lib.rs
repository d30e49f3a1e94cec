//! Exercise 10, solved: add up some numbers, by recursion.

/// All of `numbers`, added up.
pub fn sum(numbers: &[i64]) -> i64 {
    match numbers {
        // The base case. Every chain of calls lands here, since each takes one number off.
        [] => 0,
        // Trust the smaller call: it adds up the rest, and only one addition is left to do.
        [first, rest @ ..] => first + sum(rest),
    }
}
