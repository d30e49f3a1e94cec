// expect: passed
fn pass<T: Ord + Clone>(v: Vec<T>, width: usize) -> Vec<T> {
    if width >= v.len() { return v; }
    let mut next = Vec::new();
    for c in v.chunks(2 * width) { let (a, b) = c.split_at(width.min(c.len())); next.extend(merge(a, b)); }
    pass(next, 2 * width)
}
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> { pass(items.to_vec(), 1) }
fn merge<T: Ord + Clone>(a: &[T], b: &[T]) -> Vec<T> {
    let (mut i, mut j, mut out) = (0, 0, Vec::new());
    while i < a.len() && j < b.len() {
        if b[j] < a[i] { out.push(b[j].clone()); j += 1; } else { out.push(a[i].clone()); i += 1; }
    }
    out.extend_from_slice(&a[i..]);
    out.extend_from_slice(&b[j..]);
    out
}
