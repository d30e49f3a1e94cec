// expect: too-much-work points=15
pub fn karatsuba(a: &[i64], b: &[i64]) -> Vec<i64> {
    let n = a.len();
    if n == 1 {
        return vec![a[0] * b[0]];
    }
    let m = n.div_ceil(2);
    let (mut a, mut b) = (a.to_vec(), b.to_vec());
    a.resize(2 * m, 0);
    b.resize(2 * m, 0);
    let mut r = vec![0; 4 * m];
    for (s, t) in [(0, 0), (0, m), (m, 0), (m, m)] {
        for (i, x) in karatsuba(&a[s..s + m], &b[t..t + m]).iter().enumerate() {
            r[s + t + i] += x;
        }
    }
    r.truncate(2 * n - 1);
    r
}
