// fault: The move has its pegs reversed, and its error is thrown away.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    if n != 0 {
        let _ = towers_recursive(n - 1, from, aux, to);
        let _ = move_disk(to, from); // <- the fault
        let _ = towers_recursive(n - 1, aux, to, from);
    }
    Ok(())
}
