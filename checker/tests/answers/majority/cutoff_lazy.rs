// expect: passed
pub fn majority<T: Eq>(items: &[T]) -> Option<&T> {
    let wins = |c: &&T| 2 * items.iter().filter(|x| x == c).count() > items.len();
    if items.len() <= 32 {
        return items.iter().find(wins);
    }
    let (l, r) = items.split_at(items.len() / 2);
    majority(l)
        .filter(wins)
        .or_else(|| majority(r).filter(wins))
}
