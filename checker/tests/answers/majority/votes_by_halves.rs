// expect: passed
pub fn majority<T: Eq>(items: &[T]) -> Option<&T> {
    if items.is_empty() {
        return None;
    }
    let (i, _) = vote(items, 0, items.len());
    let c = &items[i];
    (items.iter().filter(|x| *x == c).count() * 2 > items.len()).then_some(c)
}

fn vote<T: Eq>(v: &[T], lo: usize, hi: usize) -> (usize, usize) {
    if hi - lo == 1 {
        return (lo, 1);
    }
    let m = (lo + hi) / 2;
    let (a, x) = vote(v, lo, m);
    let (b, y) = vote(v, m, hi);
    if v[a] == v[b] {
        (a, x + y)
    } else if x >= y {
        (a, x - y)
    } else {
        (b, y - x)
    }
}
