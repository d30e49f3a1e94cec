// expect: wrong-value points=0
#[derive(Clone, Copy, Debug)]
struct Point {
    x: i64,
    y: i64,
    index: usize,
}
pub fn closest_pair(points: &[(i64, i64)]) -> Option<(usize, usize)> {
    let mut by_x = Vec::new();
    for (index, &(x, y)) in points.iter().enumerate() {
        by_x.push(Point { x, y, index });
    }
    by_x.sort_by_key(|point| point.x);
    let (_, pair) = closest(&by_x);
    pair
}
fn closest(by_x: &[Point]) -> (i64, Option<(usize, usize)>) {
    if by_x.len() < 2 {
        return (i64::MAX, None);
    }
    let (left, right) = by_x.split_at(by_x.len() / 2);
    let (mut least, mut pair) = closest(left).min(closest(right));
    let mut strip = Vec::new();
    for &point in by_x {
        if (point.x - right[0].x).pow(2) < least {
            strip.push(point);
        }
    }
    strip.sort_by_key(|point| point.y);
    for (i, low) in strip.iter().enumerate() {
        for high in strip[i + 1..].iter().take(2) {
            if (high.y - low.y).pow(2) >= least {
                break;
            }
            let distance = (high.x - low.x).pow(2) + (high.y - low.y).pow(2);
            if distance < least {
                (least, pair) = (distance, Some((low.index, high.index)));
            }
        }
    }
    (least, pair)
}
