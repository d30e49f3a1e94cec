// expect: passed
pub fn count_inversions<T: Ord + Clone>(items: &[T]) -> u64 {
    if items.len() < 2 {
        return 0;
    }
    let p = &items[(items.len() as u64 * 2654435761 % 1000003) as usize % items.len()];
    let (mut lo, mut hi) = (vec![], vec![]);
    let (mut eq, mut c) = (0u64, 0u64);
    for x in items {
        match x.cmp(p) {
            std::cmp::Ordering::Less => {
                c += eq + hi.len() as u64;
                lo.push(x.clone());
            }
            std::cmp::Ordering::Equal => {
                c += hi.len() as u64;
                eq += 1;
            }
            std::cmp::Ordering::Greater => hi.push(x.clone()),
        }
    }
    c + count_inversions(&lo) + count_inversions(&hi)
}
