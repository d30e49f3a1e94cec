// expect: fails
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() <= 1 {
        return items.to_vec();
    }
    let (head, tail) = items.split_at(1); // <- the fault
    merge(&merge_sort(head), &merge_sort(tail))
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
