// expect: compile-error
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    let top = src.peek().ok_or(MoveError::EmptySource)?; // <- the fault
    let disk = src.pop().unwrap(); // <- the fault
    if let Some(below) = dest.peek() {
        if top > below { // <- the fault
            src.push(disk);
            return Err(MoveError::LargerOnSmaller);
        }
    }
    dest.push(disk);
    Ok(())
}
