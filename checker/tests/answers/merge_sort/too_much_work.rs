// expect: too-much-work n=1024 points=15
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() < 2 {
        return items.to_vec();
    }
    let middle = items.len() / 2;
    let mut halves = [merge_sort(&items[..middle]), merge_sort(&items[middle..])];
    let mut merged = Vec::new();
    while !halves[0].is_empty() && !halves[1].is_empty() {
        let side = usize::from(halves[1][0] < halves[0][0]);
        merged.push(halves[side][0].clone());
        halves[side] = halves[side][1..].to_vec(); // <- the fault
    }
    merged.extend(halves.concat());
    merged
}
