// fault: It assumes that push keeps the rules, so sizes are never checked.
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    let disk = src.pop().ok_or(MoveError::EmptySource)?; // <- the fault
    dest.push(disk); // <- the fault
    Ok(())
}
