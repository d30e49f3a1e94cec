// expect: fails
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() <= 1 {
        return items.to_vec();
    }
    let h = items.len() / 2;
    let a = merge_sort(&items[..h]);
    let b = merge_sort(&items[h..]);
    let mut c = Vec::new();
    let mut i = 0;
    let mut j = 0;
    for _ in 0..items.len() {
        if i < a.len() && a[i] <= b[j] { // <- the fault
            c.push(a[i].clone());
            i += 1;
        } else {
            c.push(b[j].clone());
            j += 1;
        }
    }
    c
}
