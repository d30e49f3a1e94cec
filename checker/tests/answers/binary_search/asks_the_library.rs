// expect: library-call
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    <[T]>::binary_search(items, wanted).ok() // <- the fault
}
