// fault: The disk is pushed before the top of dest is read, so it is compared with itself.
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    if src.is_empty() {
        return Err(MoveError::EmptySource);
    }
    let disk = src.pop().unwrap();
    let size = disk.size();
    dest.push(disk); // <- the fault
    let below = dest.peek().map_or(u32::MAX, |d| d.size()); // <- the fault
    if size > below {
        src.push(dest.pop().unwrap());
        return Err(MoveError::LargerOnSmaller);
    }
    Ok(())
}
