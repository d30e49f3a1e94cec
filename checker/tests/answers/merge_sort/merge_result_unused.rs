// expect: result-unused
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    let mut v = items.to_vec();
    sort(&mut v);
    v
}
fn sort<T: Ord + Clone>(v: &mut [T]) {
    if v.len() <= 1 {
        return;
    }
    let mid = v.len() / 2;
    sort(&mut v[..mid]);
    sort(&mut v[mid..]);
    merge(&v[..mid], &v[mid..]); // <- the fault
}
fn merge<T: Ord + Clone>(a: &[T], b: &[T]) -> Vec<T> {
    let (mut i, mut j) = (0, 0);
    let mut out = Vec::new();
    while i < a.len() && j < b.len() {
        if a[i] <= b[j] {
            out.push(a[i].clone());
            i += 1;
        } else {
            out.push(b[j].clone());
            j += 1;
        }
    }
    out.extend_from_slice(&a[i..]);
    out.extend_from_slice(&b[j..]);
    out
}
