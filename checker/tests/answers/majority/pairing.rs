// expect: passed
pub fn majority<T: Eq>(items: &[T]) -> Option<&T> {
    let refs: Vec<&T> = items.iter().collect();
    go(&refs)
}

fn go<'a, T: Eq>(v: &[&'a T]) -> Option<&'a T> {
    if v.is_empty() {
        return None;
    }
    let wins = |c: &&T| v.iter().filter(|x| **x == *c).count() * 2 > v.len();
    if v.len() % 2 == 1 && wins(&v[v.len() - 1]) {
        return Some(v[v.len() - 1]);
    }
    let kept: Vec<&T> = v
        .chunks_exact(2)
        .filter(|p| p[0] == p[1])
        .map(|p| p[0])
        .collect();
    go(&kept).filter(wins)
}
