// expect: library-call points=5
pub fn is_palindrome(letters: &[char]) -> bool {
    letters.iter().eq(letters.iter().rev())
}
