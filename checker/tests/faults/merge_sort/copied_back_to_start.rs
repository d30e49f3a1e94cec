// expect: fails
/// A copy of `items`, from the smallest to the largest.
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    let mut v = items.to_vec();
    msort(&mut v, 0, items.len());
    v
}

fn msort<T: Ord + Clone>(v: &mut Vec<T>, start: usize, end: usize) {
    if end - start > 1 {
        let mid = (start + end) / 2;
        msort(v, start, mid);
        msort(v, mid, end);
        let temp = merge(&v[start..mid], &v[mid..end]);
        for (k, item) in temp.into_iter().enumerate() {
            v[k] = item; // <- the fault
        }
    }
}

/// Joins two sorted lists.
fn merge<T: Ord + Clone>(mut a: &[T], mut b: &[T]) -> Vec<T> {
    let mut joined = vec![];
    while let (Some(x), Some(y)) = (a.first(), b.first()) {
        if y < x {
            joined.push(y.clone());
            b = &b[1..];
        } else {
            joined.push(x.clone());
            a = &a[1..];
        }
    }
    joined.extend(a.iter().chain(b).cloned());
    joined
}
