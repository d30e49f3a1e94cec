// expect: unfinished n=2 points=0
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() <= 1 {
        return items.to_vec();
    }
    let (left, right) = items.split_at(items.len() / 2);
    let (_left, _right) = (merge_sort(left), merge_sort(right));
    todo!("merge them")
}
