// fault: The disk is popped first and is not put back when the move is refused.
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    let disk = match src.pop() { // <- the fault
        Some(d) => d,
        None => return Err(MoveError::EmptySource),
    };
    match dest.peek() {
        Some(top) if *top < disk => Err(MoveError::LargerOnSmaller), // <- the fault
        _ => {
            dest.push(disk);
            Ok(())
        }
    }
}
