// fault: The base case moves the disk to the spare peg.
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
    } else if n == 1 {
        move_disk(from, aux)?; // <- the fault
        return Ok(());
    } else {
        towers_recursive(n - 1, from, aux, to)?;
        move_disk(from, to)?;
        towers_recursive(n - 1, aux, to, from)?;
        return Ok(());
    }
}
