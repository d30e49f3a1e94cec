// expect: passed
fn go(todo: &[i64], so_far: i64) -> i64 {
    match todo.split_first() {
        None => so_far,
        Some((x, rest)) => go(rest, so_far + x),
    }
}

pub fn sum(numbers: &[i64]) -> i64 {
    go(numbers, 0)
}
