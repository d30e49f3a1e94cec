// expect: compile-error
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    let Some(mine) = src.peek() else {
        return Err(MoveError::EmptySource);
    };
    let theirs = dest.peek(); // <- the fault
    if theirs.is_some() && mine > theirs { // <- the fault
        return Err(MoveError::LargerOnSmaller);
    }
    dest.push(src.pop().unwrap());
    Ok(())
}
