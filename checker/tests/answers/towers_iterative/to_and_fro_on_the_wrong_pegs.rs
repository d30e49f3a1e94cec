// expect: unsolved n=1
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    for _ in 1..1u64 << n {
        between(&mut a, &mut b)?;
    }
    Ok([a, b, c])
}

fn between(x: &mut Stack<Peg>, y: &mut Stack<Peg>) -> Result<(), MoveError> {
    match (x.peek(), y.peek()) {
        (None, _) => move_disk(y, x),
        (Some(p), Some(q)) if p > q => move_disk(y, x),
        _ => move_disk(x, y),
    }
}
