// expect: library-call points=15
pub fn quicksort<T: Ord>(items: &mut [T]) {
    if items.len() < 2 {
        return;
    }
    let (l, _, r) = items.select_nth_unstable(items.len() / 2);
    quicksort(l);
    quicksort(r);
}
