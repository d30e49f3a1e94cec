// expect: unsolved n=3
#![allow(unused_imports, unused_variables)]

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
    move_disk(from, to)?;
    move_disk(aux, to)?;
    Ok(())
}
