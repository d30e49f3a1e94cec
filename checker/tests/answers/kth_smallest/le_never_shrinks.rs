// expect: runaway-recursion points=0
pub fn kth_smallest<T: Ord + Clone>(items: &[T], k: usize) -> T {
    if items.len() == 1 {
        return items[0].clone();
    }
    let pivot = &items[items.len() / 2];
    let (lo, hi): (Vec<T>, Vec<T>) = items.iter().cloned().partition(|x| x <= pivot);
    if k < lo.len() {
        kth_smallest(&lo, k)
    } else {
        kth_smallest(&hi, k - lo.len())
    }
}
