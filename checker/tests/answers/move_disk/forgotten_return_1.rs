// expect: compile-error
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    if src.is_empty() {
        Err(MoveError::EmptySource); // <- the fault
    }
    if !dest.is_empty() && src.peek() > dest.peek() {
        return Err(MoveError::LargerOnSmaller);
    }
    dest.push(src.pop().unwrap());
    Ok(())
}
