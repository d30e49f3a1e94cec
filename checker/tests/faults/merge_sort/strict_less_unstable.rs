// expect: fails
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() < 2 {
        return items.to_vec();
    }
    let (a, b) = items.split_at(items.len() / 2);
    let mut a = merge_sort(a).into_iter().peekable();
    let mut b = merge_sort(b).into_iter().peekable();
    let mut out = Vec::new();
    while let (Some(x), Some(y)) = (a.peek(), b.peek()) {
        if x < y { // <- the fault
            out.push(a.next().unwrap());
        } else {
            out.push(b.next().unwrap());
        }
    }
    out.extend(a.chain(b));
    out
}
