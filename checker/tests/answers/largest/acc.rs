// expect: passed
pub fn largest(numbers: &[i64]) -> Option<i64> {
    let mut best = None;
    visit(numbers, &mut best);
    best
}

fn visit(v: &[i64], best: &mut Option<i64>) {
    if v.is_empty() {
        return;
    }
    let m = v.len() / 2;
    *best = std::cmp::max(*best, Some(v[m]));
    visit(&v[..m], best);
    visit(&v[m + 1..], best);
}
