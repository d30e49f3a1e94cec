// expect: passed
fn merge_into<T: Ord + Clone>(out: &mut Vec<T>, xs: &[T], ys: &[T]) {
    match (xs, ys) {
        ([], rest) | (rest, []) => out.extend_from_slice(rest),
        ([x, more @ ..], [y, ..]) if x <= y => {
            out.push(x.clone());
            merge_into(out, more, ys)
        }
        (_, [y, more @ ..]) => {
            out.push(y.clone());
            merge_into(out, xs, more)
        }
    }
}

pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    match items {
        [] => vec![],
        [one] => vec![one.clone()],
        _ => {
            let (xs, ys) = items.split_at(items.len() / 2);
            let mut out = vec![];
            merge_into(&mut out, &merge_sort(xs), &merge_sort(ys));
            out
        }
    }
}
