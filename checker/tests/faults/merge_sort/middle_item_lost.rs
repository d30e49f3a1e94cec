// expect: fails
/// A copy of `items`, from the smallest to the largest.
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    let len = items.len();
    if len < 2 {
        return items.to_vec();
    }
    let left = merge_sort(&items[0..len / 2]);
    let right = merge_sort(&items[len / 2 + 1..len]); // <- the fault
    merge(&left, &right)
}

fn merge<T>(one: &[T], two: &[T]) -> Vec<T>
where
    T: Ord + Clone,
{
    let mut result: Vec<T> = Vec::new();
    let mut p = 0;
    let mut q = 0;
    while p + q < one.len() + two.len() {
        if p == one.len() || (q < two.len() && one[p] > two[q]) {
            result.push(two[q].clone());
            q = q + 1;
        } else {
            result.push(one[p].clone());
            p = p + 1;
        }
    }
    return result;
}
