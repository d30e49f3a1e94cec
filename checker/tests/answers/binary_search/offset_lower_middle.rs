// expect: passed
/// The index of `wanted` in `items`, or `None` if it is not there.
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    fn go<T: Ord>(part: &[T], wanted: &T, skipped: usize) -> Option<usize> {
        let middle = part.len().checked_sub(1)? / 2;
        if wanted < &part[middle] {
            go(&part[..middle], wanted, skipped)
        } else if wanted > &part[middle] {
            go(&part[middle + 1..], wanted, skipped + middle + 1)
        } else {
            Some(skipped + middle)
        }
    }
    go(items, wanted, 0)
}
