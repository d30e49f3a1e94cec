// expect: passed
pub fn find_peak(numbers: &[i64]) -> usize {
    go(numbers, 0)
}

fn go(v: &[i64], offset: usize) -> usize {
    if v.len() <= 32 {
        return offset + (0..v.len()).max_by_key(|&i| v[i]).unwrap();
    }
    let (l, r) = v.split_at(v.len() / 2);
    if l.last() > r.first() {
        go(l, offset)
    } else {
        go(r, offset + l.len())
    }
}
