// fault: An empty peg is given size 0, so no disk may go on it.
use hanoi::{MoveError, Peg, Stack};

fn top_size(stack: &Stack<Peg>) -> u32 {
    match stack.peek() {
        Some(disk) => disk.size(),
        None => 0, // <- the fault
    }
}

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    let s = top_size(src);
    let d = top_size(dest);
    if src.is_empty() {
        return Err(MoveError::EmptySource);
    }
    if s > d { // <- the fault
        return Err(MoveError::LargerOnSmaller);
    }
    dest.push(src.pop().unwrap());
    return Ok(());
}
