// fault: The move is checked but never made.
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    let Some(disk) = src.peek() else {
        return Err(MoveError::EmptySource);
    };
    if dest.peek().is_some_and(|top| top < disk) {
        return Err(MoveError::LargerOnSmaller);
    } // <- the fault
    Ok(()) // <- the fault
}
