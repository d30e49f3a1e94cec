// expect: compile-error
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    let disk = src.pop().ok_or(MoveError::EmptySource)?;
    let size = disk.size();
    let old_top = dest.peek(); // <- the fault
    dest.push(disk); // <- the fault
    if old_top.is_some_and(|d| d.size() < size) { // <- the fault
        src.push(dest.pop().unwrap());
        return Err(MoveError::LargerOnSmaller);
    }
    Ok(())
}
