// expect: passed
pub fn closest_pair(points: &[(i64, i64)]) -> Option<(usize, usize)> {
    let mut v: Vec<_> = points.iter().copied().zip(0..).collect();
    v.sort_unstable();
    let mut best = (i64::MAX, None);
    go(&mut v, &mut best);
    best.1
}

fn go(v: &mut [((i64, i64), usize)], best: &mut (i64, Option<(usize, usize)>)) {
    let n = v.len();
    if n < 2 {
        return;
    }
    let m = n / 2;
    let x = v[m].0 .0;
    go(&mut v[..m], best);
    go(&mut v[m..], best);
    let old = v.to_vec();
    let (mut i, mut j) = (0, m);
    for slot in v.iter_mut() {
        if j == n || (i < m && old[i].0 .1 <= old[j].0 .1) {
            *slot = old[i];
            i += 1;
        } else {
            *slot = old[j];
            j += 1;
        }
    }
    let mut strip: Vec<((i64, i64), usize)> = vec![];
    for &(p, id) in v.iter() {
        if (p.0 - x).pow(2) >= best.0 {
            continue;
        }
        for &(q, other) in strip.iter().rev().take(8) {
            let d = (p.0 - q.0).pow(2) + (p.1 - q.1).pow(2);
            if d < best.0 {
                *best = (d, Some((id, other)));
            }
        }
        strip.push((p, id));
    }
}
