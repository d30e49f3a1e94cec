// fault: The top of dest is popped for the comparison and is not put back after a legal move.
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    let Some(mine) = src.pop() else {
        return Err(MoveError::EmptySource);
    };
    match dest.pop() { // <- the fault
        None => dest.push(mine),
        Some(other) => {
            if mine > other {
                dest.push(other);
                src.push(mine);
                return Err(MoveError::LargerOnSmaller);
            } // <- the fault
            dest.push(mine); // <- the fault
        }
    }
    Ok(())
}
