// expect: passed
/// A copy of `items`, from the smallest to the largest.
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    owned(items.to_vec())
}

fn owned<T: Ord>(mut front: Vec<T>) -> Vec<T> {
    if front.len() <= 1 {
        return front;
    }
    let mut back = owned(front.split_off(front.len() / 2));
    let mut front = owned(front);
    // biggest first, so on a tie the LATER one goes first. None < Some, handy
    let mut result = Vec::new();
    while !front.is_empty() || !back.is_empty() {
        let from = if front.last() > back.last() { &mut front } else { &mut back };
        result.push(from.pop().unwrap());
    }
    result.reverse();
    result
}
