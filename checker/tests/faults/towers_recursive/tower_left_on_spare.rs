// fault: The second recursive call is missing.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    if n == 0 {
        return Ok(());
    }
    // get the small ones out of the way
    towers_recursive(n - 1, from, aux, to)?;
    // now the big one is free
    move_disk(from, to)?; // <- the fault
    Ok(()) // <- the fault
}
