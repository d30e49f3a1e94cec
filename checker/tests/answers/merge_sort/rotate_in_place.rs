// expect: passed
fn sort_slice<T: Ord>(v: &mut [T]) {
    if v.len() < 2 {
        return;
    }
    let mut mid = v.len() / 2;
    let (a, b) = v.split_at_mut(mid);
    sort_slice(a);
    sort_slice(b);
    let mut i = 0;
    while i < mid && mid < v.len() {
        if v[mid] < v[i] {
            v[i..=mid].rotate_right(1);
            mid += 1;
        }
        i += 1;
    }
}

pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    println!("sorting {} items", items.len());
    let mut copy = items.to_vec();
    sort_slice(&mut copy);
    copy
}
