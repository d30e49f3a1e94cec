// expect: compile-error
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    let fewer = n.checked_sub(1)?; // <- the fault
    towers_recursive(fewer, from, aux, to)?;
    move_disk(from, to)?;
    towers_recursive(fewer, aux, to, from)
}
