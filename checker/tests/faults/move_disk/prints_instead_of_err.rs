// fault: An illegal move is only printed, and Ok is returned.
use hanoi::{MoveError, Peg, Stack};

pub fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    if src.is_empty() {
        println!("nothing on {}", src.peg());
        return Err(MoveError::EmptySource);
    }
    if dest.is_empty() || src.peek().unwrap() < dest.peek().unwrap() {
        let disk = src.pop().unwrap();
        println!("disk {} goes to {}", disk, dest.peg());
        dest.push(disk);
    } else {
        println!("{}", MoveError::LargerOnSmaller); // <- the fault
    } // <- the fault
    Ok(())
}
