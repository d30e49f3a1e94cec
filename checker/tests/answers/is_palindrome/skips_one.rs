// expect: wrong-value points=0
pub fn is_palindrome(letters: &[char]) -> bool {
    let n = letters.len();
    if n <= 1 {
        return true;
    }
    if letters[0] != letters[n - 1] {
        return false;
    }
    is_palindrome(&letters[1..])
}
