//! Exercise 26, solved: find the item that fills more than half of a list.

/// One of the equal items that fill more than half of `items`, or `None` if there are no such.
pub fn majority<T: Eq>(items: &[T]) -> Option<&T> {
    if items.len() < 2 {
        return items.first();
    }
    // What fills more than half of the whole fills more than half of one half, at least.
    let (left, right) = items.split_at(items.len() / 2);
    let (of_left, of_right) = (majority(left), majority(right));
    if wins(of_left, items) {
        of_left
    } else if wins(of_right, items) {
        of_right
    } else {
        None
    }
}

/// Whether there is a `candidate`, and it fills more than half of `items`.
fn wins<T: Eq>(candidate: Option<&T>, items: &[T]) -> bool {
    let mut votes = 0;
    for item in items {
        if Some(item) == candidate {
            votes += 1;
        }
    }
    2 * votes > items.len()
}
