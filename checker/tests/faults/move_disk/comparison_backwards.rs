// fault: The size comparison is the wrong way round.
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    let disk = src.peek().ok_or(MoveError::EmptySource)?;
    if let Some(top) = dest.peek() {
        if disk.size() < top.size() { // <- the fault
            return Err(MoveError::LargerOnSmaller);
        }
    }
    dest.push(src.pop().unwrap());
    Ok(())
}
