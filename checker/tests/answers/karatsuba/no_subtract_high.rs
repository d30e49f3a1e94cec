// expect: wrong-value points=0
pub fn karatsuba(a: &[i64], b: &[i64]) -> Vec<i64> {
    let n = a.len();
    if n == 1 {
        return vec![a[0] * b[0]];
    }
    let m = n / 2;
    let (a0, a1) = a.split_at(m);
    let (b0, b1) = b.split_at(m);
    let low = karatsuba(a0, b0);
    let high = karatsuba(a1, b1);
    let mid = karatsuba(&add(a0, a1), &add(b0, b1));
    let mut out = vec![0; 2 * n - 1];
    for (i, x) in low.iter().enumerate() {
        out[i] += x;
        out[i + m] -= x;
    }
    for (i, x) in high.iter().enumerate() {
        out[i + 2 * m] += x;
    }
    for (i, x) in mid.iter().enumerate() {
        out[i + m] += x;
    }
    out
}

fn add(short: &[i64], long: &[i64]) -> Vec<i64> {
    let mut s = long.to_vec();
    for (i, x) in short.iter().enumerate() {
        s[i] += x;
    }
    s
}
