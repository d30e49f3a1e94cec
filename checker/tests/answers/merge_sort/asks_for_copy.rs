// expect: wrong-signature
pub fn merge_sort<T: Ord + Copy>(items: &[T]) -> Vec<T> {
    items.to_vec()
}
