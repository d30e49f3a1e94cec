// expect: wrong-value points=0
pub fn quicksort<T: Ord>(items: &mut [T]) {
    if items.len() <= 1 {
        return;
    }
    let p = partition(items);
    quicksort(&mut items[..p]);
    quicksort(&mut items[p + 1..]);
}

fn partition<T: Ord>(v: &mut [T]) -> usize {
    let last = v.len() - 1;
    let mut store = 0;
    for i in 0..last {
        if v[i] < v[last] {
            v.swap(i, store);
            store += 1;
        }
    }
    let pivot_at = store;
    pivot_at
}
