// fault: There is no base case.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> { // <- the fault
    towers_recursive(n - 1, from, aux, to)?; // <- the fault
    move_disk(from, to)?;
    towers_recursive(n - 1, aux, to, from)
}
