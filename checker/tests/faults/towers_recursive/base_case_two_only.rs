// fault: The only base case is two disks, so one disk underflows.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    if n == 2 { // <- the fault
        move_disk(from, aux)?;
        move_disk(from, to)?;
        move_disk(aux, to)?;
        return Ok(());
    } // <- the fault
    towers_recursive(n - 1, from, aux, to)?; // <- the fault
    move_disk(from, to)?;
    towers_recursive(n - 1, aux, to, from)
}
