// expect: passed
/// A copy of `items`, from the smallest to the largest.
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() < 2 {
        return Vec::from(items);
    }
    let (a, b) = items.split_at(items.len().div_ceil(2));
    let mut a = merge_sort(a).into_iter().peekable();
    let mut b = merge_sort(b).into_iter().peekable();
    std::iter::from_fn(|| match (a.peek(), b.peek()) {
        (Some(x), Some(y)) if y < x => b.next(),
        (Some(_), _) => a.next(),
        (None, _) => b.next(),
    })
    .collect()
}
