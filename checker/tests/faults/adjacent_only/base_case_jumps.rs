// fault: The base case moves the disk straight between the outer pegs.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn adjacent_only(
    n: u32,
    from: &mut Stack<Peg>,
    middle: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    if n == 1 {
        return move_disk(from, to); // <- the fault
    }
    adjacent_only(n - 1, from, middle, to)?;
    move_disk(from, middle)?;
    adjacent_only(n - 1, to, middle, from)?;
    move_disk(middle, to)?;
    adjacent_only(n - 1, from, middle, to)
}
