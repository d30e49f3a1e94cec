// expect: passed
pub fn is_palindrome(letters: &[char]) -> bool {
    go(letters, 0)
}

fn go(l: &[char], i: usize) -> bool {
    eprintln!("at {i}");
    i >= l.len() / 2 || (l[i] == l[l.len() - 1 - i] && go(l, i + 1))
}
