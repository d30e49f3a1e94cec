// fault: It takes the first legal move it finds, and ends up shuffling one disk for ever.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    while c.len() != n as usize {
        let moved = move_disk(&mut a, &mut c).is_ok() // <- the fault
            || move_disk(&mut a, &mut b).is_ok() // <- the fault
            || move_disk(&mut b, &mut c).is_ok() // <- the fault
            || move_disk(&mut c, &mut a).is_ok() // <- the fault
            || move_disk(&mut c, &mut b).is_ok() // <- the fault
            || move_disk(&mut b, &mut a).is_ok(); // <- the fault
        if !moved {
            break;
        }
    }
    Ok([a, b, c])
}
