// expect: passed
pub fn count_inversions<T: Ord + Clone>(items: &[T]) -> u64 {
    go(items.iter().collect()).0
}

fn go<T: Ord>(mut v: Vec<&T>) -> (u64, Vec<&T>) {
    if v.len() < 2 {
        return (0, v);
    }
    let r = v.split_off(v.len() / 2);
    let (a, l) = go(v);
    let (b, r) = go(r);
    let mut c = a + b;
    let mut l = l.into_iter().peekable();
    let mut out = vec![];
    for x in r {
        while let Some(y) = l.next_if(|y| *y <= x) {
            out.push(y);
        }
        c += l.len() as u64;
        out.push(x);
    }
    out.extend(l);
    (c, out)
}
