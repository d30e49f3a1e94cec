// expect: too-much-work points=15
pub fn majority<T: Eq>(items: &[T]) -> Option<&T> {
    go(items, 0, items.len())
}

fn go<T: Eq>(v: &[T], lo: usize, hi: usize) -> Option<&T> {
    if hi == lo {
        return None;
    }
    if hi - lo == 1 {
        return (v.iter().filter(|x| **x == v[lo]).count() * 2 > v.len()).then(|| &v[lo]);
    }
    let m = (lo + hi) / 2;
    go(v, lo, m).or_else(|| go(v, m, hi))
}
