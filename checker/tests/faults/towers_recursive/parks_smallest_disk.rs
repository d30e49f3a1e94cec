// fault: It parks the top disk and recurses on the rest, instead of the other way round.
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
    move_disk(from, aux)?; // <- the fault
    towers_recursive(n - 1, from, to, aux)?; // <- the fault
    move_disk(aux, to)?; // <- the fault
    Ok(())
}
