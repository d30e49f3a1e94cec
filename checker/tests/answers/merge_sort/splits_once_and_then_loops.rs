// expect: no-recursion
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() < 2 {
        return items.to_vec();
    }
    let mut sorted = merge_sort(&items[..1]);
    for item in &items[1..] { // <- the fault
        sorted.insert(sorted.partition_point(|it| it <= item), item.clone());
    }
    sorted
}
