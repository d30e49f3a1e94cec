// expect: panic points=0
pub fn is_palindrome(letters: &[char]) -> bool {
    if letters.is_empty() {
        return true;
    }
    go(letters, 0, letters.len() - 1)
}

fn go(l: &[char], i: usize, j: usize) -> bool {
    if i == j {
        return true;
    }
    l[i] == l[j] && go(l, i + 1, j - 1)
}
