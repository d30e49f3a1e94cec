// expect: wrong-pieces points=0
pub fn kth_smallest<T: Ord + Clone>(items: &[T], k: usize) -> T {
    let pivot = &items[0];
    let less: Vec<T> = items.iter().filter(|x| *x < pivot).cloned().collect();
    let more: Vec<T> = items.iter().filter(|x| *x > pivot).cloned().collect();
    let upto = less.len() + 1;
    if k < less.len() {
        kth_smallest(&less, k)
    } else if k < upto {
        pivot.clone()
    } else {
        kth_smallest(&more, k - upto)
    }
}
