// fault: Zero disks is treated as an error, and the last call has target and spare swapped.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    if n < 1 {
        return Err(MoveError::EmptySource); // <- the fault
    }
    towers_recursive(n - 1, from, aux, to)?;
    eprintln!("{} -> {}", from.peg(), to.peg());
    move_disk(from, to)?;
    towers_recursive(n - 1, aux, from, to)?; // <- the fault
    Ok(())
}
