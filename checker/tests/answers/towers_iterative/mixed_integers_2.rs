// expect: compile-error
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let mut step = 0;
    while c.len() != n { // <- the fault
        let (x, y) = match (step, n % 2 == 0) {
            (0, true) | (1, false) => (&mut a, &mut b),
            (0, false) | (1, true) => (&mut a, &mut c),
            _ => (&mut b, &mut c),
        };
        if move_disk(x, y).is_err() {
            move_disk(y, x)?;
        }
        step = (step + 1) % 3;
    }
    Ok([a, b, c])
}
