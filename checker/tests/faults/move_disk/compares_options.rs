// fault: Comparing the two Options makes an empty dest count as smaller than any disk.
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    if src.peek() == None {
        Err(MoveError::EmptySource)
    } else if src.peek() > dest.peek() { // <- the fault
        Err(MoveError::LargerOnSmaller)
    } else {
        let disk = src.pop().unwrap();
        dest.push(disk);
        Ok(())
    }
}
