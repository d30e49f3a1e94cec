// expect: unfinished points=0
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    if src.is_empty() {
        return Err(MoveError::EmptySource);
    }
    todo!()
}
