// expect: passed
/// All of `numbers`, added up.
pub fn sum(numbers: &[i64]) -> i64 {
    fn starting_at(v: &[i64], i: usize) -> i64 {
        if i >= v.len() {
            return 0;
        } else {
            return v[i] + starting_at(v, i + 1);
        }
    }
    return starting_at(numbers, 0);
}

fn main() {
    for list in [vec![], vec![5], vec![3, 1, 4]] {
        println!("{:?} -> {}", list, sum(&list));
    }
}
