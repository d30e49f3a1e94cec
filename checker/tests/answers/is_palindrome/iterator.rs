// expect: passed
pub fn is_palindrome(letters: &[char]) -> bool {
    go(letters.iter())
}

fn go(mut it: std::slice::Iter<char>) -> bool {
    match (it.next(), it.next_back()) {
        (Some(a), Some(b)) => a == b && go(it),
        _ => true,
    }
}
