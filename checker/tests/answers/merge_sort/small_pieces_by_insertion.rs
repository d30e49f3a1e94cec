// expect: passed
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() <= 4 {
        let mut sorted: Vec<T> = Vec::new();
        for item in items {
            let place = sorted.iter().take_while(|it| *it <= item).count();
            sorted.insert(place, item.clone());
        }
        return sorted;
    }
    let (front, back) = items.split_at(items.len() / 2);
    let (mut front, mut back) = (merge_sort(front), merge_sort(back));
    let mut merged = Vec::new();
    while let (Some(a), Some(b)) = (front.first(), back.first()) {
        merged.push(if a <= b { front.remove(0) } else { back.remove(0) });
    }
    [merged, front, back].concat()
}
