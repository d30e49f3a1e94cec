// expect: passed
pub fn majority<T: Eq>(items: &[T]) -> Option<&T> {
    if items.len() <= 1 {
        return items.first();
    }
    let mid = items.len() / 2;
    let left = majority(&items[..mid]);
    let right = majority(&items[mid..]);
    for c in [left, right].into_iter().flatten() {
        let count = items.iter().filter(|x| *x == c).count();
        if count > items.len() / 2 {
            return Some(c);
        }
    }
    None
}
