// fault: It keeps the usual recursion and only splits the big disk's move in two.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn adjacent_only(
    n: u32,
    from: &mut Stack<Peg>,
    middle: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    if n == 0 {
        return Ok(());
    }
    adjacent_only(n - 1, from, to, middle)?; // <- the fault
    move_disk(from, middle)?; // <- the fault
    move_disk(middle, to)?; // <- the fault
    adjacent_only(n - 1, middle, from, to) // <- the fault
}
