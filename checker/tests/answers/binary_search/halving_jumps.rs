// expect: passed
fn jump<T: Ord>(v: &[T], x: &T, at: usize, step: usize) -> usize {
    if step == 0 {
        at
    } else if at + step < v.len() && v[at + step] <= *x {
        jump(v, x, at + step, step / 2)
    } else {
        jump(v, x, at, step / 2)
    }
}

pub fn binary_search<T: Ord>(items: &[T], wanted: &T) -> Option<usize> {
    if items.is_empty() {
        return None;
    }
    let i = jump(items, wanted, 0, items.len().next_power_of_two() / 2);
    Some(i).filter(|&i| items[i] == *wanted)
}
