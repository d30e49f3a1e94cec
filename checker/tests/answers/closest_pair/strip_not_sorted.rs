// expect: wrong-value points=0
pub fn closest_pair(points: &[(i64, i64)]) -> Option<(usize, usize)> {
    if points.len() < 2 {
        return None;
    }
    let mut ids: Vec<usize> = (0..points.len()).collect();
    ids.sort_by_key(|&i| points[i]);
    let (_, i, j) = go(points, &ids);
    Some((i, j))
}

fn dist(a: (i64, i64), b: (i64, i64)) -> i64 {
    (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)
}

fn go(p: &[(i64, i64)], ids: &[usize]) -> (i64, usize, usize) {
    if ids.len() < 2 {
        return (i64::MAX, 0, 0);
    }
    let mid = ids.len() / 2;
    let x = p[ids[mid]].0;
    let mut best = go(p, &ids[..mid]).min(go(p, &ids[mid..]));
    let mut strip = ids.to_vec();
    strip.retain(|&i| (p[i].0 - x).pow(2) < best.0);
    for (s, &i) in strip.iter().enumerate() {
        for &j in &strip[s + 1..] {
            if (p[j].1 - p[i].1).pow(2) >= best.0 {
                break;
            }
            best = best.min((dist(p[i], p[j]), i, j));
        }
    }
    best
}
