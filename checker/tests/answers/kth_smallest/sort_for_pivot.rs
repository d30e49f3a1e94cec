// expect: too-much-work points=15
pub fn kth_smallest<T: Ord + Clone>(items: &[T], k: usize) -> T {
    let mut sorted = items.to_vec();
    sorted.sort();
    let pivot = &sorted[items.len() / 2];
    let less: Vec<T> = items.iter().filter(|x| *x < pivot).cloned().collect();
    let more: Vec<T> = items.iter().filter(|x| *x > pivot).cloned().collect();
    let upto = items.len() - more.len();
    if k < less.len() {
        kth_smallest(&less, k)
    } else if k < upto {
        pivot.clone()
    } else {
        kth_smallest(&more, k - upto)
    }
}
