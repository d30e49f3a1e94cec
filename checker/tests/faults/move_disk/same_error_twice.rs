// fault: A move onto a smaller disk is reported as EmptySource.
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    match (src.peek(), dest.peek()) {
        (None, _) => Err(MoveError::EmptySource),
        (Some(s), Some(d)) if s > d => Err(MoveError::EmptySource), // <- the fault
        (Some(_), _) => {
            if let Some(disk) = src.pop() {
                dest.push(disk);
            }
            Ok(())
        }
    }
}
