// expect: panic points=0
pub fn quicksort<T: Ord>(items: &mut [T]) {
    if items.len() > 1 {
        let hi = items.len() - 1;
        go(items, 0, hi);
    }
}

fn go<T: Ord>(v: &mut [T], lo: usize, hi: usize) {
    if lo >= hi {
        return;
    }
    let mut p = lo;
    for i in lo..hi {
        if v[i] < v[hi] {
            v.swap(i, p);
            p += 1;
        }
    }
    v.swap(p, hi);
    go(v, lo, p - 1);
    go(v, p + 1, hi);
}
