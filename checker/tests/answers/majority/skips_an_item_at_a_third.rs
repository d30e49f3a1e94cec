// expect: wrong-value points=0
pub fn majority<T: Eq>(items: &[T]) -> Option<&T> {
    if items.len() < 2 {
        return items.first();
    }
    let (left, right) = (&items[..items.len() / 3], &items[items.len() / 3 + 1..]);
    let (of_left, of_right) = (majority(left), majority(right));
    if wins(of_left, items) {
        of_left
    } else if wins(of_right, items) {
        of_right
    } else {
        None
    }
}
fn wins<T: Eq>(candidate: Option<&T>, items: &[T]) -> bool {
    let mut votes = 0;
    for item in items {
        if Some(item) == candidate {
            votes += 1;
        }
    }
    2 * votes > items.len()
}
