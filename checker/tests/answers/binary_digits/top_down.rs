// expect: passed
pub fn binary_digits(n: u64) -> String {
    if n == 0 {
        return "0".into();
    }
    bits(n, 63 - n.leading_zeros())
}

fn bits(n: u64, at: u32) -> String {
    let d = ((n >> at) & 1).to_string();
    if at == 0 {
        d
    } else {
        d + &bits(n, at - 1)
    }
}
