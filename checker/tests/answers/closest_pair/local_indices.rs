// expect: wrong-value points=0
pub fn closest_pair(points: &[(i64, i64)]) -> Option<(usize, usize)> {
    let n = points.len();
    if n < 2 {
        return None;
    }
    let d = |(i, j): (usize, usize)| {
        (points[i].0 - points[j].0).pow(2) + (points[i].1 - points[j].1).pow(2)
    };
    let mut ids: Vec<usize> = (0..n).collect();
    ids.sort_by_key(|&i| points[i]);
    let mut best = (0, 1);
    for half in [&ids[..n / 2], &ids[n / 2..]] {
        let part: Vec<_> = half.iter().map(|&i| points[i]).collect();
        if let Some((i, j)) = closest_pair(&part) {
            let pair = (i, j);
            if d(pair) < d(best) {
                best = pair;
            }
        }
    }
    let x = points[ids[n / 2]].0;
    ids.retain(|&i| (points[i].0 - x).pow(2) < d(best));
    ids.sort_by_key(|&i| points[i].1);
    for s in 0..ids.len() {
        for t in s + 1..ids.len().min(s + 8) {
            if d((ids[s], ids[t])) < d(best) {
                best = (ids[s], ids[t]);
            }
        }
    }
    Some(best)
}
