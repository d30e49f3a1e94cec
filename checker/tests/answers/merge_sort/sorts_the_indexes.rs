// expect: passed
// Sort the positions, and clone each item just once at the end.
fn order<T: Ord>(items: &[T], first: usize, last: usize) -> Vec<usize> {
    if first == last {
        return vec![first];
    }
    let m = (first + last) / 2;
    let mut rest = order(items, m + 1, last).into_iter().peekable();
    let mut out = vec![];
    for i in order(items, first, m) {
        while let Some(j) = rest.next_if(|&j| items[j] < items[i]) {
            out.push(j);
        }
        out.push(i);
    }
    out.extend(rest);
    out
}

pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.is_empty() {
        return vec![];
    }
    order(items, 0, items.len() - 1).iter().map(|&i| items[i].clone()).collect()
}
