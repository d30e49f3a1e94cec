// expect: compile-error
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    let moving = match src.peek() {
        Some(d) => d.size(),
        None => return Err(MoveError::EmptySource),
    };
    if !dest.is_empty() && dest.peek().size() < moving { // <- the fault
        return Err(MoveError::LargerOnSmaller);
    }
    let disk = src.pop().unwrap();
    dest.push(disk);
    Ok(())
}
