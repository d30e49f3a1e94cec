// fault: The top of dest is unwrapped although dest may be empty.
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    println!("move_disk {:?} -> {:?}", src, dest);
    if src.is_empty() {
        return Err(MoveError::EmptySource);
    }
    let moving = src.peek().unwrap();
    let below = dest.peek().unwrap(); // <- the fault
    println!("moving = {moving}, below = {below}");
    if moving > below {
        return Err(MoveError::LargerOnSmaller);
    }
    dest.push(src.pop().unwrap());
    Ok(())
}
