// fault: An empty src gives Ok, and a refused disk is dropped.
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    if src.is_empty() {
        return Ok(()); // <- the fault
    }
    let disk = src.pop().unwrap(); // <- the fault
    if let Some(top) = dest.peek() {
        if disk.size() > top.size() { // <- the fault
            return Err(MoveError::LargerOnSmaller); // <- the fault
        }
    }
    dest.push(disk);
    Ok(())
}
