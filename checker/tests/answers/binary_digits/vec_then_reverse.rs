// expect: passed
pub fn binary_digits(n: u64) -> String {
    let mut v = vec![];
    low_first(n, &mut v);
    v.iter().rev().map(|d| char::from(b'0' + d)).collect()
}

fn low_first(n: u64, v: &mut Vec<u8>) {
    v.push((n % 2) as u8);
    if n >= 2 {
        low_first(n / 2, v);
    }
}
