// expect: library-call points=7
pub fn largest(numbers: &[i64]) -> Option<i64> {
    if numbers.len() <= 1 {
        return numbers.first().copied();
    }
    let (l, r) = numbers.split_at(numbers.len() / 2);
    largest(l).max(r.iter().copied().max())
}
