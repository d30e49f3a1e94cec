// fault: The base case moves a disk at n == 0, so one disk too many is moved.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    if n == 0 { // <- the fault
        move_disk(from, to) // <- the fault
    } else {
        towers_recursive(n - 1, from, aux, to)?;
        move_disk(from, to)?;
        towers_recursive(n - 1, aux, to, from)
    }
}
