// expect: wrong-value
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() <= 1 {
        return items.to_vec();
    }
    let a: Vec<T> = items.iter().step_by(2).cloned().collect(); // <- the fault
    let b: Vec<T> = items.iter().skip(1).step_by(2).cloned().collect(); // <- the fault
    merge(&merge_sort(&a), &merge_sort(&b))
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
