// fault: The disk is popped by hand before the smaller tower has been moved off it.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    if n == 1 {
        return move_disk(from, to);
    }
    let biggest = from.pop().ok_or(MoveError::EmptySource)?; // <- the fault
    towers_recursive(n - 1, from, aux, to)?; // <- the fault
    to.push(biggest);
    towers_recursive(n - 1, aux, to, from)?;
    Ok(())
}
