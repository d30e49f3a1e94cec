// expect: passed
pub fn binary_digits(n: u64) -> String {
    let mut s = String::new();
    write(n, &mut s);
    debug_assert!(s.chars().all(|c| c == '0' || c == '1'));
    s
}

fn write(n: u64, s: &mut String) {
    if n > 1 {
        write(n >> 1, s);
    }
    s.push(if n & 1 == 1 { '1' } else { '0' });
}
