// expect: compile-error
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    let disk = src.pop()?; // <- the fault
    if dest.peek().is_some_and(|top| top < &disk) {
        src.push(disk);
        return Err(MoveError::LargerOnSmaller);
    }
    dest.push(disk);
    Ok(())
}
