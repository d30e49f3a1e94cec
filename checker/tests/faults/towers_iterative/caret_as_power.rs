// fault: The caret is used as a power, but it is exclusive or.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

fn between(x: &mut Stack<Peg>, y: &mut Stack<Peg>) -> Result<(), MoveError> {
    match (x.peek(), y.peek()) {
        (None, _) => move_disk(y, x),
        (Some(p), Some(q)) if p > q => move_disk(y, x),
        _ => move_disk(x, y),
    }
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let moves = 2 ^ n - 1; // <- the fault
    for m in 0..moves {
        match (m % 3, n % 2 == 0) {
            (0, true) | (1, false) => between(&mut a, &mut b)?,
            (0, false) | (1, true) => between(&mut a, &mut c)?,
            _ => between(&mut b, &mut c)?,
        }
    }
    Ok([a, b, c])
}
