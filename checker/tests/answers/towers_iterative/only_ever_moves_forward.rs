// expect: unsolved n=3
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

fn between(x: &mut Stack<Peg>, y: &mut Stack<Peg>) -> Result<(), MoveError> {
    if y.is_empty() || (!x.is_empty() && x.peek() < y.peek()) { // <- the fault
        move_disk(x, y)?;
    }
    Ok(())
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    for turn in 0..(1u64 << n) - 1 {
        match (turn % 3, n % 2) {
            (0, 1) | (1, 0) => between(&mut a, &mut c)?,
            (0, _) | (1, _) => between(&mut a, &mut b)?,
            _ => between(&mut b, &mut c)?,
        }
    }
    Ok([a, b, c])
}
