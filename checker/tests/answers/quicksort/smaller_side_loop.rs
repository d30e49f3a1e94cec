// expect: passed advice=slow-worst-case
pub fn quicksort<T: Ord>(items: &mut [T]) {
    let n = items.len();
    go(items, 0, n);
    debug_assert!(items.is_sorted());
}

fn go<T: Ord>(v: &mut [T], mut lo: usize, mut hi: usize) {
    while hi - lo > 1 {
        v.swap(lo, (lo + hi) / 2);
        let mut p = lo;
        for i in lo + 1..hi {
            if v[i] <= v[lo] {
                p += 1;
                v.swap(p, i);
            }
        }
        v.swap(lo, p);
        if p - lo < hi - p {
            go(v, lo, p);
            lo = p + 1;
        } else {
            go(v, p + 1, hi);
            hi = p;
        }
    }
}
