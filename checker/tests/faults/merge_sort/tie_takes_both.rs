// expect: fails
use std::cmp::Ordering;

/// A copy of `items`, from the smallest to the largest.
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() <= 1 {
        return items.to_vec();
    }
    let mut l = merge_sort(&items[..items.len() / 2]);
    let mut r = merge_sort(&items[items.len() / 2..]);
    let mut v = vec![];
    while !l.is_empty() && !r.is_empty() {
        match l[0].cmp(&r[0]) {
            Ordering::Less => v.push(l.remove(0)),
            Ordering::Greater => v.push(r.remove(0)),
            Ordering::Equal => { // <- the fault
                // left first, so it's stable
                v.push(l.remove(0));
                v.push(r.remove(0)); // <- the fault
            }
        }
    }
    [v, l, r].concat()
}
