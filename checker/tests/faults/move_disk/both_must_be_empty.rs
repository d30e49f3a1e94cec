// fault: EmptySource is returned only if dest is empty too, so an empty src otherwise panics.
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    if src.len() == 0 && dest.len() == 0 { // <- the fault
        return Err(MoveError::EmptySource);
    }
    if dest.len() > 0 {
        let src_size: u32 = src.peek().unwrap().size();
        let dest_size: u32 = dest.peek().unwrap().size();
        if src_size > dest_size {
            return Err(MoveError::LargerOnSmaller);
        }
    }
    let d = src.pop().unwrap();
    dest.push(d);
    return Ok(());
}
