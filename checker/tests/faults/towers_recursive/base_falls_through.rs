// fault: The base case moves the disk but does not return.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    if n == 1 {
        move_disk(from, to)?; // <- the fault
    } // <- the fault
    let rest = n - 1;
    towers_recursive(rest, from, aux, to)?;
    move_disk(from, to)?;
    towers_recursive(rest, aux, to, from)?;
    return Ok(());
}
