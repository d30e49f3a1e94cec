// fault: When dest is empty it returns Ok without moving the disk.
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    match src.peek() {
        None => Err(MoveError::EmptySource),
        Some(disk) => match dest.peek() {
            // any disk may go on an empty peg
            None => Ok(()), // <- the fault
            Some(top) => {
                if disk < top {
                    let disk = src.pop().unwrap();
                    dest.push(disk);
                    Ok(())
                } else {
                    Err(MoveError::LargerOnSmaller)
                }
            }
        },
    }
}
