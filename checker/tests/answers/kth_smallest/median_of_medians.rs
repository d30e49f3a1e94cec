// expect: passed
pub fn kth_smallest<T: Ord + Clone>(items: &[T], k: usize) -> T {
    if items.len() <= 10 {
        let mut v = items.to_vec();
        v.sort();
        return v[k].clone();
    }
    let medians: Vec<T> = items
        .chunks(5)
        .map(|c| {
            let mut c = c.to_vec();
            c.sort();
            c[c.len() / 2].clone()
        })
        .collect();
    let pivot = &kth_smallest(&medians, medians.len() / 2);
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
