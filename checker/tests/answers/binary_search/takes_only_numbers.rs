// expect: wrong-signature
pub fn binary_search(items: &[i64], wanted: &i64) -> Option<usize> {
    between(items, wanted, 0, items.len())
}

fn between(items: &[i64], wanted: &i64, low: usize, high: usize) -> Option<usize> {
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
