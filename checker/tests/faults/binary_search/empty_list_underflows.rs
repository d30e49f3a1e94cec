// expect: fails
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    let last = items.len() - 1; // <- the fault
    between(items, wanted, 0, last)
}

fn between<T: Ord>(items: &[T], wanted: &T, l: usize, r: usize) -> Option<usize> {
    if l == r {
        return (items[l] == *wanted).then_some(l);
    }
    let m = (l + r) / 2;
    if items[m] < *wanted { between(items, wanted, m + 1, r) } else { between(items, wanted, l, m) }
}
