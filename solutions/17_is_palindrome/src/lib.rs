//! Exercise 17, solved: tell whether a word reads the same backwards, by recursion.

/// Whether `letters` are the same backwards as forwards.
pub fn is_palindrome(letters: &[char]) -> bool {
    if letters.len() < 2 {
        return true;
    }
    let last = letters.len() - 1;
    if letters[0] != letters[last] {
        return false;
    }
    is_palindrome(&letters[1..last])
}
