// expect: compile-error
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, b, c] = set_up(n);
    let (mut first, mut second) = if n % 2 == 0 { (b, c) } else { (c, b) }; // <- the fault
    for i in 1..2u64.pow(n) {
        let (x, y) = match i % 3 {
            1 => (&mut a, &mut first),
            2 => (&mut a, &mut second),
            _ => (&mut first, &mut second),
        };
        move_disk(x, y).or_else(|_| move_disk(y, x))?;
    }
    Ok([a, b, c]) // <- the fault
}
