// expect: passed
pub fn max_subarray(numbers: &[i64]) -> i64 {
    let n = numbers.len();
    if n <= 32 {
        let mut best = 0;
        for i in 0..n {
            for j in i..n {
                best = best.max(numbers[i..=j].iter().sum());
            }
        }
        return best;
    }
    let (l, r) = numbers.split_at(n / 2);
    [
        max_subarray(l),
        max_subarray(r),
        reach(l.iter().rev()) + reach(r.iter()),
    ]
    .into_iter()
    .max()
    .unwrap()
}

fn reach<'a>(it: impl Iterator<Item = &'a i64>) -> i64 {
    it.scan(0, |s, x| {
        *s += x;
        Some(*s)
    })
    .fold(0, i64::max)
}
