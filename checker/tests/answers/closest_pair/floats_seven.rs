// expect: passed
pub fn closest_pair(points: &[(i64, i64)]) -> Option<(usize, usize)> {
    let mut v: Vec<P> = points
        .iter()
        .enumerate()
        .map(|(id, p)| P {
            x: p.0 as f64,
            y: p.1 as f64,
            id,
        })
        .collect();
    v.sort_by(|a, b| a.x.total_cmp(&b.x));
    go(&v).1
}

#[derive(Clone, Copy)]
struct P {
    x: f64,
    y: f64,
    id: usize,
}

fn go(v: &[P]) -> (f64, Option<(usize, usize)>) {
    let mut best = (f64::INFINITY, None);
    let mut s = v.to_vec();
    let mut reach = 32;
    if v.len() > 32 {
        let m = v.len() / 2;
        let (l, r) = (go(&v[..m]), go(&v[m..]));
        best = if l.0 < r.0 { l } else { r };
        s.retain(|p| (p.x - v[m].x).abs() <= best.0);
        s.sort_by(|a, b| a.y.partial_cmp(&b.y).unwrap());
        reach = 7;
    }
    for (i, a) in s.iter().enumerate() {
        for b in s.iter().skip(i + 1).take(reach) {
            let d = (a.x - b.x).hypot(a.y - b.y);
            if d < best.0 {
                best = (d, Some((a.id, b.id)));
            }
        }
    }
    best
}
