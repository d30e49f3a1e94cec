// expect: compile-error
#![allow(unused_imports, unused_variables)]

use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let mut pegs = set_up(n);
    move_disk(&mut pegs[0], &mut pegs[2])?; // <- the fault
    Ok(pegs)
}
