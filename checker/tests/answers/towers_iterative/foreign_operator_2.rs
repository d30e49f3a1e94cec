// expect: compile-error
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let mut i = 0;
    while c.len() < n as usize {
        let (x, y) = match i % 3 {
            2 => (&mut b, &mut c),
            r if r == n % 2 => (&mut a, &mut b),
            _ => (&mut a, &mut c),
        };
        move_disk(x, y).or_else(|_| move_disk(y, x))?;
        i++; // <- the fault
    }
    Ok([a, b, c])
}
