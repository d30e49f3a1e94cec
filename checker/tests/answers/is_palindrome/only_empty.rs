// expect: panic points=0
pub fn is_palindrome(letters: &[char]) -> bool {
    let n = letters.len();
    if n == 0 {
        return true;
    }
    let ends = letters[0] == letters[n - 1];
    let inner = is_palindrome(&letters[1..n - 1]);
    ends && inner
}
