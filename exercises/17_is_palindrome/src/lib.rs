//! Exercise 17 (optional): tell whether a word reads the same backwards, by recursion.
//!
//! Read book/src/warm-ups/more-recursions.md first.
//! Check your answer with `cargo run -p checker -- check is_palindrome`.

// This keeps the compiler quiet until your code uses everything. You may delete it.
#![allow(unused_variables)]

/// Whether `letters` are the same backwards as forwards.
///
/// # Rules
///
/// - Use a recursion. No loop, and no `rev` or `reverse`, may do the comparing.
/// - No letters at all make a palindrome. There are at most 1,000.
/// - Letters are compared as they are: 'A' is not 'a', and a space is a letter too.
///
/// # Example
///
/// ```text
/// is_palindrome(&['n', 'o', 'o', 'n']) returns true.
/// ```
pub fn is_palindrome(letters: &[char]) -> bool {
    todo!()
}
