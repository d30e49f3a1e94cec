// fault: The single move comes before the first recursive call.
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
    move_disk(from, to)?; // <- the fault
    towers_recursive(n - 1, from, aux, to)?; // <- the fault
    towers_recursive(n - 1, aux, to, from)?;
    Ok(())
}
