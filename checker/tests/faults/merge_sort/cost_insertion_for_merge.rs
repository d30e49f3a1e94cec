// expect: fails
/// A copy of `items`, from the smallest to the largest.
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() <= 1 {
        return items.to_vec();
    }
    let (left, right) = items.split_at(items.len() / 2);
    let mut result = merge_sort(left);
    for item in merge_sort(right) {
        let mut place = 0; // <- the fault
        while place < result.len() && result[place] <= item { // <- the fault
            place += 1;
        }
        result.insert(place, item);
    }
    result
}
