// expect: passed
pub fn max_subarray(numbers: &[i64]) -> i64 {
    let mut p = vec![0];
    for x in numbers {
        p.push(p[p.len() - 1] + x);
    }
    gain(&p, 0, p.len())
}

fn gain(p: &[i64], lo: usize, hi: usize) -> i64 {
    if hi - lo < 2 {
        return 0;
    }
    let m = (lo + hi) / 2;
    let cross = p[m..hi].iter().max().unwrap() - p[lo..m].iter().min().unwrap();
    cross.max(gain(p, lo, m)).max(gain(p, m, hi))
}
