// expect: passed
/// How many items are smaller than `wanted`.
fn count_smaller<T: Ord>(items: &[T], wanted: &T) -> usize {
    if items.is_empty() {
        return 0;
    }
    let k = items.len() / 2;
    if items[k] < *wanted {
        k + 1 + count_smaller(&items[k + 1..], wanted)
    } else {
        count_smaller(&items[..k], wanted)
    }
}

pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    let position = count_smaller(items, wanted);
    if items.get(position) == Some(wanted) { Some(position) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_std() {
        let v = [1, 3, 5, 7];
        for x in 0..9 {
            assert_eq!(binary_search(&v, &x), v.binary_search(&x).ok());
        }
    }
}
