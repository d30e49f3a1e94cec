// expect: compile-error
#![allow(unused_variables)]

use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    if src.is_empty() {
        Err(MoveError::EmptySource); // <- the fault
    }
    dest.push(src.pop().unwrap());
    Ok(())
}
