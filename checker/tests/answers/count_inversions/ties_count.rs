// expect: counts-ties points=0
pub fn count_inversions<T: Ord + Clone>(items: &[T]) -> u64 {
    sort_count(items).1
}

fn sort_count<T: Ord + Clone>(v: &[T]) -> (Vec<T>, u64) {
    if v.len() <= 1 {
        return (v.to_vec(), 0);
    }
    let mid = v.len() / 2;
    let (l, a) = sort_count(&v[..mid]);
    let (r, b) = sort_count(&v[mid..]);
    let mut count = a + b;
    let mut out = Vec::new();
    let (mut i, mut j) = (0, 0);
    while i < l.len() && j < r.len() {
        if l[i] < r[j] {
            out.push(l[i].clone());
            i += 1;
        } else {
            out.push(r[j].clone());
            j += 1;
            count += (l.len() - i) as u64;
        }
    }
    out.extend_from_slice(&l[i..]);
    out.extend_from_slice(&r[j..]);
    (out, count)
}
