// expect: passed advice=slow-worst-case
pub fn kth_smallest<T: Ord + Clone>(items: &[T], k: usize) -> T {
    go(items.iter().collect(), k).clone()
}

fn go<T: Ord>(mut v: Vec<&T>, k: usize) -> &T {
    if v.len() <= 32 {
        v.sort_unstable();
        return v[k];
    }
    let p = v.swap_remove(v.len() / 2);
    let (lo, hi): (Vec<&T>, Vec<&T>) = v.into_iter().partition(|x| *x < p);
    match k.cmp(&lo.len()) {
        std::cmp::Ordering::Less => go(lo, k),
        std::cmp::Ordering::Equal => p,
        std::cmp::Ordering::Greater => go(hi, k - lo.len() - 1),
    }
}
