// expect: counts-ties points=0
pub fn count_inversions<T: Ord + Clone>(items: &[T]) -> u64 {
    let (_, inversions) = sort_and_count(items);
    inversions
}
fn sort_and_count<T: Ord + Clone>(items: &[T]) -> (Vec<T>, u64) {
    if items.len() < 2 {
        return (items.to_vec(), 0);
    }
    let (left, right) = items.split_at(items.len() / 2);
    let (left, in_left) = sort_and_count(left);
    let (right, in_right) = sort_and_count(right);

    let mut merged = Vec::new();
    let mut across = 0;
    let (mut i, mut j) = (0, 0);
    while i < left.len() && j < right.len() {
        if left[i] < right[j] {
            merged.push(left[i].clone());
            i += 1;
        } else {
            across += (left.len() - i) as u64;
            merged.push(right[j].clone());
            j += 1;
        }
    }
    merged.extend_from_slice(&left[i..]);
    merged.extend_from_slice(&right[j..]);
    (merged, in_left + in_right + across)
}
