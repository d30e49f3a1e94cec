// expect: too-costly points=15
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() < 2 {
        return items.to_vec();
    }
    let pivot = &items[items.len() / 2];
    let mut parts = [Vec::new(), Vec::new(), Vec::new()];
    for item in items {
        parts[(item.cmp(pivot) as i8 + 1) as usize].push(item.clone());
    }
    let [less, same, more] = parts;
    [merge_sort(&less), same, merge_sort(&more)].concat()
}
