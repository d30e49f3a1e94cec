//! Exercise 19, solved: count the pairs that are out of order.

/// The number of pairs of `items` in which the earlier is larger than the later.
pub fn count_inversions<T: Ord + Clone>(items: &[T]) -> u64 {
    let (_, inversions) = sort_and_count(items);
    inversions
}

/// A sorted copy of `items`, and the number of their inversions.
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
        if left[i] <= right[j] {
            merged.push(left[i].clone());
            i += 1;
        } else {
            // It is smaller than all that is left of the left half, and came after all of that.
            across += (left.len() - i) as u64;
            merged.push(right[j].clone());
            j += 1;
        }
    }
    merged.extend_from_slice(&left[i..]);
    merged.extend_from_slice(&right[j..]);
    (merged, in_left + in_right + across)
}
