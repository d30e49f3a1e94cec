// fault: The heights of the stacks are compared instead of the sizes of their top disks.
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    if src.len() == 0 {
        return Err(MoveError::EmptySource);
    }
    if dest.len() != 0 && src.len() > dest.len() { // <- the fault
        return Err(MoveError::LargerOnSmaller);
    }
    let disk = src.pop().unwrap();
    dest.push(disk);
    Ok(())
}
