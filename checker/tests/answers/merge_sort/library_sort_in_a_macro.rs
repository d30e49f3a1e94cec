// expect: library-call
macro_rules! merged {
    ($front:expr, $back:expr) => {{
        let mut all = [$front, $back].concat();
        all.sort(); // <- the fault
        all
    }};
}

pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() < 2 {
        return items.to_vec();
    }
    let (front, back) = items.split_at(items.len() / 2);
    merged!(merge_sort(front), merge_sort(back))
}
