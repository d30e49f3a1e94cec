// expect: size-rule
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    if let (Some(disk), Some(below)) = (src.peek(), dest.peek())
        && disk < below // <- the fault
    {
        return Err(MoveError::LargerOnSmaller);
    }

    let disk = src.pop().ok_or(MoveError::EmptySource)?;
    dest.push(disk);
    Ok(())
}
