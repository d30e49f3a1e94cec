// expect: compile-error
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    let Some(disk) = src.pop() else {
        Err(MoveError::EmptySource);
    };
    match dest.peek() {
        Some(top) if *top < disk => {
            src.push(disk);
            Err(MoveError::LargerOnSmaller)
        }
        _ => {
            dest.push(disk);
            Ok(())
        }
    }
}
