// expect: size-rule n=12
use hanoi::*;
pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    let d = src.peek().ok_or(MoveError::EmptySource)?.size();
    if dest.peek().is_some_and(|t| t.size() < d && dest.len() < 11) {
        return Err(MoveError::LargerOnSmaller);
    }
    dest.push(src.pop().unwrap());
    Ok(())
}
