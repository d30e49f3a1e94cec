// fault: The loop makes 2^n moves.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let total: i64 = (1 << n) - 1;
    let mut i: i64 = 0; // <- the fault
    while i <= total { // <- the fault
        let (x, y) = match (n % 2, i % 3) {
            (0, 0) | (1, 1) => (&mut a, &mut b),
            (0, 1) | (1, 0) => (&mut a, &mut c),
            _ => (&mut b, &mut c),
        };
        if move_disk(x, y).is_err() {
            move_disk(y, x)?;
        }
        i += 1;
    }
    return Ok([a, b, c]);
}
