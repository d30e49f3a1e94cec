//! Exercise 21, solved: find an item by its rank, without sorting.

/// The item that would be at index `k`, if `items` were sorted.
pub fn kth_smallest<T: Ord + Clone>(items: &[T], k: usize) -> T {
    let pivot = &items[0];
    let (mut smaller, mut larger) = (Vec::new(), Vec::new());
    for item in items {
        if item < pivot {
            smaller.push(item.clone());
        } else if item > pivot {
            larger.push(item.clone());
        }
    }
    // So many items come before the larger ones: the smaller ones, and those equal to the pivot.
    let before = items.len() - larger.len();
    if k < smaller.len() {
        kth_smallest(&smaller, k)
    } else if k < before {
        pivot.clone()
    } else {
        kth_smallest(&larger, k - before)
    }
}
