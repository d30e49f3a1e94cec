// expect: fails
fn go<T: Ord>(s: &[T], w: &T, offset: usize) -> Option<usize> {
    if s.is_empty() {
        return None;
    }
    let k = s.len() / 2;
    if *w < s[k] {
        go(&s[..k], w, offset)
    } else if *w > s[k] {
        go(&s[k + 1..], w, k + 1) // <- the fault
    } else {
        Some(offset + k)
    }
}

/// The index of `wanted` in `items`, or `None` if it is not there.
pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    go(items, wanted, 0)
}

#[cfg(test)]
mod tests {
    #[test]
    fn example() {
        assert_eq!(super::binary_search(&[10, 20, 30], &30), Some(2));
    }
}
