//! What `closest_pair` promises.

type Point = (i64, i64);

fn cases(any: fn(i64, i64) -> i64) -> Vec<Vec<Point>> {
    let scatter = |n: i64, width: i64, height: i64| -> Vec<Point> {
        (0..n)
            .map(|_| (any(-width, width), any(-height, height)))
            .collect()
    };
    let mut cases = vec![
        vec![],
        vec![(1, 2)],
        vec![(3, 3), (3, 3)],
        vec![(-1_000_000, -1_000_000), (1_000_000, 1_000_000)],
        // The squares of two distances differ by 1, which an `f32` cannot see.
        vec![(-1_000_000, 1), (0, 0), (1_000_000, 0)],
        vec![(-1_000_000, 0), (0, 0), (1_000_000, 1)],
    ];
    for n in [2, 3, 4, 5, 6, 7, 8, 12] {
        for (width, height) in [(9, 9), (9, 9), (20, 20), (3, 30), (3, 30), (0, 30), (30, 0)] {
            cases.push(scatter(n, width, height));
        }
    }
    for n in [16, 33, 70] {
        cases.push(scatter(n, 4, 4));
        cases.push(scatter(n, 30, 9999));
        cases.push(scatter(n, 1_000_000, 1_000_000));
    }
    // The closest pair crosses the middle. From the bottom up, some points that are near the middle
    // come between its two.
    let between = [(-15, 1), (15, 2)];
    for count in 0..=2 {
        for far in [0, 1, 2, 20] {
            for (right, up) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                let mut points = vec![(-2, 0), (2, 3)];
                points.extend(&between[..count]);
                points.extend((1..=far).flat_map(|i| [(-500 * i, 0), (500 * i, 0)]));
                cases.push(points.iter().map(|&(x, y)| (x * right, y * up)).collect());
            }
        }
    }
    cases.push(vec![(19, 8), (19, 13), (2, 9), (24, 0), (11, 11), (27, 11)]);
    cases.extend((0..100).map(|i| scatter(5 + i % 4, 14, 7)));
    cases
}

/// Each coordinate has to be within a million of 0.
fn allows(points: &[Point]) -> bool {
    let near = -1_000_000..=1_000_000;
    points
        .iter()
        .all(|(x, y)| near.contains(x) && near.contains(y))
}

fn check(points: &[Point], result: Option<(usize, usize)>) -> Result<(), String> {
    let square = |&(i, j): &(usize, usize)| {
        (points[i].0 - points[j].0).pow(2) + (points[i].1 - points[j].1).pow(2)
    };
    let pairs = (0..points.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
    let named = |(i, j): (usize, usize)| format!("`{:?}` and `{:?}`", points[i], points[j]);
    Err(match (pairs.min_by_key(square), result) {
        (None, None) => return Ok(()),
        (None, Some(_)) => "With fewer than two points, it should return `None`.".to_owned(),
        (Some(best), None) => format!("It should find {}.", named(best)),
        (_, Some((i, j))) if i == j => "The two indices have to differ.".to_owned(),
        (_, Some((i, j))) if i.max(j) >= points.len() => {
            format!("No point has the index {}.", i.max(j))
        }
        (Some(best), Some(pair)) if square(&best) == square(&pair) => return Ok(()),
        (Some(best), Some(pair)) => {
            format!("Those are {}, but {} are closer.", named(pair), named(best))
        }
    })
}
