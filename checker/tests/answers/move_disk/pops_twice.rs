// expect: panic n=1
#![allow(unused_variables)]

use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    if src.pop().is_none() { // <- the fault
        return Err(MoveError::EmptySource);
    }
    if !dest.is_empty() && src.peek() > dest.peek() {
        return Err(MoveError::LargerOnSmaller);
    }
    dest.push(src.pop().unwrap());
    Ok(())
}
