// expect: passed
fn merge<T: Ord + Clone>(a: &[T], b: &[T], out: &mut Vec<T>) {
    match (a, b) {
        ([], r) | (r, []) => out.extend_from_slice(r),
        ([x, r @ ..], [y, ..]) if x <= y => { out.push(x.clone()); merge(r, b, out) }
        (_, [y, r @ ..]) => { out.push(y.clone()); merge(a, r, out) }
    }
}
fn sort<T: Ord + Clone>(xs: &[T]) -> Vec<T> {
    if xs.len() < 2 { return xs.to_vec(); }
    let (a, b) = xs.split_at(xs.len() / 2);
    let mut out = vec![]; merge(&sort(a), &sort(b), &mut out); out
}
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    let (a, b) = items.split_at(items.len() / 2);
    let mut out = vec![]; merge(&sort(a), &sort(b), &mut out); out
}

