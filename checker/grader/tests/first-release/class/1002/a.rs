use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    match (src.peek(), dest.peek()) {
        (None, _) => Err(MoveError::EmptySource),
        (Some(disk), Some(top)) if disk > top => Err(MoveError::LargerOnSmaller),
        _ => {
            dest.push(src.pop().unwrap());
            Ok(())
        }
    }
}
