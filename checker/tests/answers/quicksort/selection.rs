// expect: too-much-work points=15
pub fn quicksort<T: Ord>(items: &mut [T]) {
    if items.len() < 2 {
        return;
    }
    let mut m = 0;
    for i in 1..items.len() {
        if items[i] < items[m] {
            m = i;
        }
    }
    items.swap(0, m);
    quicksort(&mut items[1..]);
}
