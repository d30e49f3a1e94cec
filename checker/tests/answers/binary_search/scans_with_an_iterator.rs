// expect: no-recursion points=10
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    items.iter().position(|item| item == wanted)
}
