// expect: library-call points=15
pub fn count_inversions<T: Ord + Clone>(items: &[T]) -> u64 {
    if items.len() < 2 {
        return 0;
    }
    let (l, r) = items.split_at(items.len() / 2);
    let mut s = r.to_vec();
    s.sort();
    let c: usize = l.iter().map(|a| s.partition_point(|b| b < a)).sum();
    c as u64 + count_inversions(l) + count_inversions(r)
}
