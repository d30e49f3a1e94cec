// expect: needless-depth
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    peel(items, wanted, 0)
}

fn peel<T: Ord>(items: &[T], wanted: &T, done: usize) -> Option<usize> {
    if done < items.len() {
        return peel(items, wanted, done + 1); // <- the fault
    }
    between(items, wanted, 0, items.len())
}

fn between<T: Ord>(items: &[T], wanted: &T, low: usize, high: usize) -> Option<usize> {
    if low >= high {
        return None;
    }
    let middle = (low + high) / 2;
    if items[middle] == *wanted {
        Some(middle)
    } else if items[middle] < *wanted {
        between(items, wanted, middle + 1, high)
    } else {
        between(items, wanted, low, middle)
    }
}
