// expect: wrong-value n=1 points=0
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() <= 1 {
        return Vec::new();
    }
    todo!()
}
