// expect: too-much-work points=15
pub fn count_inversions<T: Ord + Clone>(items: &[T]) -> u64 {
    if items.len() < 2 {
        return 0;
    }
    let (l, r) = items.split_at(items.len() / 2);
    let mut c = 0;
    for a in l {
        for b in r {
            if a > b {
                c += 1;
            }
        }
    }
    c + count_inversions(l) + count_inversions(r)
}
