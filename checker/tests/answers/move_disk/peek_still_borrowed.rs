// expect: compile-error
#![allow(unused_variables)]

use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    let top = src.peek().ok_or(MoveError::EmptySource)?;
    let disk = src.pop().unwrap(); // <- the fault
    if dest.is_empty() || top < dest.peek().unwrap() { dest.push(disk); Ok(()) } else { Err(MoveError::LargerOnSmaller) }
}
