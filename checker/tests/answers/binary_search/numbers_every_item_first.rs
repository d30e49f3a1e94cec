// expect: too-much-work n=256
fn search<T: Ord>(numbered: &[(usize, &T)], wanted: &T) -> Option<usize> {
    let middle = numbered.len() / 2;
    let (index, item) = numbered.get(middle)?;
    match wanted.cmp(item) {
        std::cmp::Ordering::Equal => Some(*index),
        std::cmp::Ordering::Less => search(&numbered[..middle], wanted),
        std::cmp::Ordering::Greater => search(&numbered[middle + 1..], wanted),
    }
}

pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    let numbered: Vec<_> = items.iter().enumerate().collect(); // <- the fault
    search(&numbered, wanted)
}
