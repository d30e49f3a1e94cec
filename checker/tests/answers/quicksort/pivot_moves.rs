// expect: wrong-value points=0
pub fn quicksort<T: Ord>(items: &mut [T]) {
    if items.len() <= 1 {
        return;
    }
    let pivot = items.len() / 2;
    let mut store = 0;
    for i in 0..items.len() {
        if items[i] < items[pivot] {
            items.swap(i, store);
            store += 1;
        }
    }
    items.swap(store, pivot);
    quicksort(&mut items[..store]);
    quicksort(&mut items[store + 1..]);
}
