// expect: passed
/// A copy of `items`, from the smallest to the largest.
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    match items {
        [] | [_] => return items.to_vec(),
        [a, b] if b < a => return vec![b.clone(), a.clone()],
        [_, _] => return items.to_vec(),
        _ => {}
    }
    let (l, r) = items.split_at(items.len() / 2);
    let [l, r] = [l, r].map(merge_sort);
    if l[l.len() - 1] <= r[0] {
        return [l, r].concat(); // in order already
    }
    let (mut l, mut r) = (&l[..], &r[..]);
    let mut out = Vec::new();
    loop {
        if l.is_empty() || r.is_empty() {
            break [&out[..], l, r].concat();
        }
        let side = if l[0] > r[0] { &mut r } else { &mut l };
        out.push(side[0].clone());
        *side = &side[1..];
    }
}
