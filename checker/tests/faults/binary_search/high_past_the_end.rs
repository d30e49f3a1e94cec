// expect: fails
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    let high = items.len() as i32; // <- the fault
    helper(items, wanted, 0, high)
}

// low and high are both included
fn helper<T: Ord>(items: &[T], wanted: &T, low: i32, high: i32) -> Option<usize> {
    if high < low {
        return None;
    }
    let mid = low + (high - low) / 2;
    match items[mid as usize].cmp(wanted) {
        std::cmp::Ordering::Less => helper(items, wanted, mid + 1, high),
        std::cmp::Ordering::Greater => helper(items, wanted, low, mid - 1),
        std::cmp::Ordering::Equal => Some(mid as usize),
    }
}
