// expect: passed
pub fn count_inversions<T: Ord + Clone>(items: &[T]) -> u64 {
    let mut v = items.to_vec();
    let mut buf = items.to_vec();
    let mut c = 0;
    go(&mut v, &mut buf, 0, items.len(), &mut c);
    c
}

fn go<T: Ord + Clone>(v: &mut [T], buf: &mut [T], lo: usize, hi: usize, c: &mut u64) {
    if hi - lo <= 32 {
        for i in lo + 1..hi {
            let mut j = i;
            while j > lo && v[j - 1] > v[j] {
                v.swap(j - 1, j);
                j -= 1;
                *c += 1;
            }
        }
        return;
    }
    let m = (lo + hi) / 2;
    go(v, buf, lo, m, c);
    go(v, buf, m, hi, c);
    let (mut i, mut j) = (lo, m);
    for k in lo..hi {
        if j == hi || (i < m && v[i] <= v[j]) {
            buf[k] = v[i].clone();
            i += 1;
        } else {
            buf[k] = v[j].clone();
            j += 1;
            *c += (m - i) as u64;
        }
    }
    v[lo..hi].clone_from_slice(&buf[lo..hi]);
}
