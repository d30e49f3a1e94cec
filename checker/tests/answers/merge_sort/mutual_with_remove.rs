// expect: passed
/// A copy of `items`, from the smallest to the largest.
pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    if items.len() > 1 { split_and_join(items) } else { items.to_vec() }
}

fn split_and_join<T: Ord + Clone>(list: &[T]) -> Vec<T> {
    let half = list.len() / 2;
    let mut l = merge_sort(&list[..half]);
    let mut r = merge_sort(&list[half..]);
    let mut answer = Vec::new();
    while l.len() > 0 && r.len() > 0 {
        if l[0] < r[0] || l[0] == r[0] {
            answer.push(l.remove(0));
        } else {
            answer.push(r.remove(0));
        }
    }
    answer.append(&mut l);
    answer.append(&mut r);
    return answer;
}

fn main() {
    println!("{:?}", merge_sort(&[3, 1, 2]));
}
