// expect: passed
pub fn is_palindrome(letters: &[char]) -> bool {
    let h = letters.len() / 2;
    mirror(&letters[..h], &letters[letters.len() - h..])
}

fn mirror(a: &[char], b: &[char]) -> bool {
    match a.len() {
        0 => true,
        1 => a[0] == b[0],
        n => {
            let m = n / 2;
            mirror(&a[..m], &b[n - m..]) && mirror(&a[m..], &b[..n - m])
        }
    }
}
