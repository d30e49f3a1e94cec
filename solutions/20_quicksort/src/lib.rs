//! Exercise 20, solved: sort a list in place, around a pivot.

/// Rearranges `items`, from the smallest to the largest.
pub fn quicksort<T: Ord>(items: &mut [T]) {
    if items.len() < 2 {
        return;
    }
    let pivot = partition(items);
    quicksort(&mut items[..pivot]);
    quicksort(&mut items[pivot + 1..]);
}

/// Moves the last item to its place in the order, and gives that place. Smaller items end before it,
/// and the others after it.
fn partition<T: Ord>(items: &mut [T]) -> usize {
    let last = items.len() - 1;
    let mut smaller = 0;
    for next in 0..last {
        if items[next] < items[last] {
            items.swap(smaller, next);
            smaller += 1;
        }
    }
    items.swap(smaller, last);
    smaller
}
