// expect: too-much-work points=15
pub fn max_subarray(numbers: &[i64]) -> i64 {
    if numbers.len() < 2 {
        return numbers.first().map_or(0, |x| (*x).max(0));
    }
    let (l, r) = numbers.split_at(numbers.len() / 2);
    let a = (0..=l.len())
        .map(|i| l[i..].iter().sum::<i64>())
        .max()
        .unwrap();
    let b = (0..=r.len())
        .map(|i| r[..i].iter().sum::<i64>())
        .max()
        .unwrap();
    (a + b).max(max_subarray(l)).max(max_subarray(r))
}
