// expect: too-much-work points=15
pub fn kth_smallest<T: Ord + Clone>(items: &[T], k: usize) -> T {
    let mut v = items.to_vec();
    sort(&mut v);
    v[k].clone()
}

fn sort<T: Ord>(v: &mut [T]) {
    if v.len() < 2 {
        return;
    }
    let last = v.len() - 1;
    let mut p = 0;
    for i in 0..last {
        if v[i] < v[last] {
            v.swap(i, p);
            p += 1;
        }
    }
    v.swap(p, last);
    sort(&mut v[..p]);
    sort(&mut v[p + 1..]);
}
