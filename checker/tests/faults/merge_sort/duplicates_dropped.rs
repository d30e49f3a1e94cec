// expect: fails
fn combine<T: Ord + Clone>(p: Vec<T>, q: Vec<T>) -> Vec<T> {
    let mut res = Vec::new();
    let mut a = 0;
    let mut b = 0;
    while a < p.len() && b < q.len() {
        if p[a] < q[b] {
            res.push(p[a].clone());
            a += 1;
        } else if p[a] > q[b] {
            res.push(q[b].clone());
            b += 1;
        } else {
            res.push(p[a].clone()); // <- the fault
            a += 1;
            b += 1; // <- the fault
        }
    }
    res.extend_from_slice(&p[a..]);
    res.extend_from_slice(&q[b..]);
    res
}

pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    match items.len() {
        0 | 1 => items.to_vec(),
        n => combine(merge_sort(&items[..n / 2]), merge_sort(&items[n / 2..])),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn sorts() {
        assert_eq!(super::merge_sort(&[3, 1, 2]), [1, 2, 3]);
    }
}
