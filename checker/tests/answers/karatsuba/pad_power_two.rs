// expect: passed
pub fn karatsuba(a: &[i64], b: &[i64]) -> Vec<i64> {
    let n = a.len();
    let (mut a, mut b) = (a.to_vec(), b.to_vec());
    a.resize(n.next_power_of_two(), 0);
    b.resize(a.len(), 0);
    let mut r = go(&a, &b);
    r.truncate(2 * n - 1);
    r
}

fn go(a: &[i64], b: &[i64]) -> Vec<i64> {
    let n = a.len();
    assert!(n.is_power_of_two());
    if n == 1 {
        return vec![a[0] * b[0], 0];
    }
    let m = n / 2;
    let sum = |v: &[i64]| (0..m).map(|i| v[i] + v[i + m]).collect::<Vec<_>>();
    let (lo, hi, mid) = (
        go(&a[..m], &b[..m]),
        go(&a[m..], &b[m..]),
        go(&sum(a), &sum(b)),
    );
    let mut r = [lo.clone(), hi.clone()].concat();
    for i in 0..n {
        r[i + m] += mid[i] - lo[i] - hi[i];
    }
    r
}
