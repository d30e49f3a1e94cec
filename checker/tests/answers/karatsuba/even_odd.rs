// expect: passed
pub fn karatsuba(a: &[i64], b: &[i64]) -> Vec<i64> {
    let n = a.len();
    if let ([x], [y]) = (a, b) {
        return vec![x * y];
    }
    let h = n.div_ceil(2);
    let part = |v: &[i64], o: usize| -> Vec<i64> {
        (0..h)
            .map(|i| v.get(2 * i + o).copied().unwrap_or(0))
            .collect()
    };
    let (ae, ao, be, bo) = (part(a, 0), part(a, 1), part(b, 0), part(b, 1));
    let diff = |x: &[i64], y: &[i64]| -> Vec<i64> { x.iter().zip(y).map(|(p, q)| p - q).collect() };
    let e = karatsuba(&ae, &be);
    let o = karatsuba(&ao, &bo);
    let d = karatsuba(&diff(&ae, &ao), &diff(&be, &bo));
    let mut r = vec![0; 4 * h];
    for i in 0..2 * h - 1 {
        r[2 * i] += e[i];
        r[2 * i + 1] += e[i] + o[i] - d[i];
        r[2 * i + 2] += o[i];
    }
    r.truncate(2 * n - 1);
    r
}
