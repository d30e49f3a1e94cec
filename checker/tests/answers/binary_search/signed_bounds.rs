// expect: passed
fn find<T: Ord>(arr: &[T], key: &T, low: isize, high: isize) -> isize {
    if low > high {
        return -1;
    }
    let mid = (low + high) / 2;
    if &arr[mid as usize] == key {
        return mid;
    }
    if &arr[mid as usize] > key {
        return find(arr, key, low, mid - 1);
    }
    if &arr[mid as usize] < key {
        return find(arr, key, mid + 1, high);
    }
    return -1;
}

/// The index of `wanted` in `items`, or `None` if it is not there.
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    let r = find(items, wanted, 0, items.len() as isize - 1);
    if r == -1 { None } else { Some(r as usize) }
}

fn main() {
    for x in [5, 10, 25, 30] {
        println!("{x}: {:?}", binary_search(&[10, 20, 30], &x));
    }
}
