// expect: passed
pub fn is_palindrome(letters: &[char]) -> bool {
    match letters {
        [a, mid @ .., b] => a == b && is_palindrome(mid),
        _ => true,
    }
}
