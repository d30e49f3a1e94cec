// fault: The second call takes the smaller tower from the source, where it no longer is.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    match n {
        0 => Ok(()),
        1 => move_disk(from, to),
        _ => {
            towers_recursive(n - 1, from, aux, to)?;
            move_disk(from, to)?;
            towers_recursive(n - 1, from, to, aux) // <- the fault
        }
    }
}
