// expect: wrong-value points=0
pub fn kth_smallest<T: Ord + Clone>(items: &[T], k: usize) -> T {
    let mut v = items.to_vec();
    place(&mut v, k);
    items[k].clone()
}

fn place<T: Ord>(v: &mut [T], k: usize) {
    let last = v.len() - 1;
    let mut p = 0;
    for i in 0..last {
        if v[i] < v[last] {
            v.swap(i, p);
            p += 1;
        }
    }
    v.swap(p, last);
    if k < p {
        place(&mut v[..p], k);
    } else if k > p {
        place(&mut v[p + 1..], k - p - 1);
    }
}
