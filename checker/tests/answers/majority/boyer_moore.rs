// expect: no-recursion points=15
pub fn majority<T: Eq>(items: &[T]) -> Option<&T> {
    let mut c = items.first()?;
    let mut k = 0;
    for x in items {
        if k == 0 {
            c = x;
        }
        if x == c {
            k += 1;
        } else {
            k -= 1;
        }
    }
    (items.iter().filter(|x| *x == c).count() * 2 > items.len()).then_some(c)
}
