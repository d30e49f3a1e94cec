// fault: A refused disk is put back on dest instead of src.
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    if src.is_empty() {
        return Err(MoveError::EmptySource);
    }
    let in_hand = src.pop().unwrap();
    if !dest.is_empty() && dest.peek().unwrap().size() < in_hand.size() {
        // not allowed, undo
        dest.push(in_hand); // <- the fault
        return Err(MoveError::LargerOnSmaller);
    }
    dest.push(in_hand);
    Ok(())
}
