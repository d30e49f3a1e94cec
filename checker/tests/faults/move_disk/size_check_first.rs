// fault: An empty src counts as a huge disk and sizes are checked first, so it can give LargerOnSmaller.
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    let moving = src.peek().map(|d| d.size()).unwrap_or(u32::MAX); // <- the fault
    let resting = dest.peek().map(|d| d.size()).unwrap_or(u32::MAX);
    if moving > resting { // <- the fault
        return Err(MoveError::LargerOnSmaller);
    }
    src.pop()
        .map(|d| dest.push(d))
        .ok_or(MoveError::EmptySource) // <- the fault
}
