// expect: compile-error
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    match (src.peek(), dest.peek()) {
        (None, _) => Err(MoveError::EmptySource),
        (Some(a), Some(b)) if a > b => Err(MoveError::LargerOnSmaller),
        _ => {
            dest.push(src.pop()); // <- the fault
            Ok(())
        }
    }
}
