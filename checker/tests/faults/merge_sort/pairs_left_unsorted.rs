// expect: fails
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

fn sort_range<T: Ord + Clone>(v: &[T], low: usize, high: usize) -> Vec<T> {
    // low and high are both included
    if high - low <= 1 { // <- the fault
        return v[low..=high].to_vec();
    }
    let mid = (low + high) / 2;
    merge(&sort_range(v, low, mid), &sort_range(v, mid + 1, high))
}

pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.is_empty() { vec![] } else { sort_range(items, 0, items.len() - 1) }
}
