//! Exercise 13, solved: sort a list, by halving and merging.

/// A copy of `items`, from the smallest to the largest.
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    // One item has to be a base case too: its halves would be no items, and that one again.
    if items.len() <= 1 {
        return items.to_vec();
    }
    let (left, right) = items.split_at(items.len() / 2);
    merge(&merge_sort(left), &merge_sort(right))
}

/// Two sorted lists as one. The smallest item that is left is always at the front of one of them.
fn merge<T: Ord + Clone>(mut left: &[T], mut right: &[T]) -> Vec<T> {
    let mut merged = Vec::new();
    while !left.is_empty() && !right.is_empty() {
        // Of two equal items the left one came first, so it goes first.
        if left[0] <= right[0] {
            merged.push(left[0].clone());
            left = &left[1..];
        } else {
            merged.push(right[0].clone());
            right = &right[1..];
        }
    }
    // One list has run out. What is left of the other is in order already.
    merged.extend_from_slice(left);
    merged.extend_from_slice(right);
    merged
}
