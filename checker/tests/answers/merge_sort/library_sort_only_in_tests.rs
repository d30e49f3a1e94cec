// expect: passed
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() < 2 {
        return items.to_vec();
    }
    let (front, back) = items.split_at(items.len() / 2);
    let (mut front, mut back) = (merge_sort(front), merge_sort(back));
    let mut merged = Vec::new();
    while !front.is_empty() && !back.is_empty() {
        merged.push(if front[0] <= back[0] { front.remove(0) } else { back.remove(0) });
    }
    let merged = [merged, front, back].concat();
    #[cfg(test)]
    merged.clone().sort();
    if items.len() > 1_000_000 {
        merged.clone().sort();
    }
    debug_assert!(merged == by_the_library(items));
    merged
}

fn by_the_library<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    let mut copy = items.to_vec();
    copy.sort();
    copy
}
