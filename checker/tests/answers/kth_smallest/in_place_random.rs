// expect: passed advice=slow-worst-case
pub fn kth_smallest<T: Ord + Clone>(items: &[T], k: usize) -> T {
    let mut v = items.to_vec();
    go(&mut v, k)
}

fn go<T: Ord + Clone>(v: &mut [T], k: usize) -> T {
    assert!(k < v.len());
    let last = v.len() - 1;
    v.swap((last * 7919 + k * 104729 + 13) % 1009 % (last + 1), last);
    let mut p = 0;
    for i in 0..last {
        if v[i] < v[last] {
            v.swap(i, p);
            p += 1;
        }
    }
    v.swap(p, last);
    if k == p {
        v[p].clone()
    } else if k < p {
        go(&mut v[..p], k)
    } else {
        go(&mut v[p + 1..], k - p - 1)
    }
}
