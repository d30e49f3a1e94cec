// expect: fails
pub fn sum(numbers: &[i64]) -> i64 {
    helper(numbers, 0, 0)
}

fn helper(v: &[i64], i: usize, acc: i64) -> i64 {
    if i == v.len() {
        return acc;
    }
    helper(v, i + 1, v[i]) // <- the fault
}
