// expect: empty-destination n=1
#![allow(unused_variables)]

use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    if src.is_empty() { return Err(MoveError::EmptySource); }
    if src.peek() > dest.peek() { // <- the fault
        return Err(MoveError::LargerOnSmaller);
    }
    dest.push(src.pop().unwrap());
    Ok(())
}
