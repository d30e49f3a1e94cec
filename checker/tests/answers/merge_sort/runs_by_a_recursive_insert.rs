// expect: passed
fn insertion<T: Ord + Clone>(xs: &[T]) -> Vec<T> {
    let Some((last, rest)) = xs.split_last() else { return vec![] };
    let mut v = insertion(rest);
    let at = v.partition_point(|y| y <= last);
    v.insert(at, last.clone());
    v
}
fn merge_all<T: Ord + Clone>(runs: &[Vec<T>]) -> Vec<T> {
    match runs { [] => vec![], [r] => r.clone(), _ => { let (a, b) = runs.split_at(runs.len() / 2); merge(&merge_all(a), &merge_all(b)) } }
}
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> { merge_all(&items.chunks(4).map(insertion).collect::<Vec<_>>()) }
fn merge<T: Ord + Clone>(a: &[T], b: &[T]) -> Vec<T> {
    let (mut i, mut j, mut out) = (0, 0, Vec::new());
    while i < a.len() && j < b.len() {
        if b[j] < a[i] { out.push(b[j].clone()); j += 1; } else { out.push(a[i].clone()); i += 1; }
    }
    out.extend_from_slice(&a[i..]);
    out.extend_from_slice(&b[j..]);
    out
}
