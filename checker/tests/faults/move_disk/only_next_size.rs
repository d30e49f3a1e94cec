// fault: A disk is allowed only on the disk exactly one size larger.
use hanoi::{MoveError, Peg, Stack};

struct Rules;

impl Rules {
    fn fits(disk: u32, onto: Option<u32>) -> bool {
        match onto {
            None => true,
            Some(size) => size == disk + 1, // <- the fault
        }
    }
}

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    let disk = src.peek().ok_or(MoveError::EmptySource)?.size();
    let onto = dest.peek().map(|d| d.size());
    if !Rules::fits(disk, onto) {
        return Err(MoveError::LargerOnSmaller);
    }
    dest.push(src.pop().unwrap());
    Ok(())
}
