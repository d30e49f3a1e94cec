// fault: The base case leaves the disk on the middle peg.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn adjacent_only(
    n: u32,
    from: &mut Stack<Peg>,
    middle: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    match n {
        0 => {}
        1 => {
            move_disk(from, middle)?; // <- the fault
        } // <- the fault
        _ => {
            adjacent_only(n - 1, from, middle, to)?;
            move_disk(from, middle)?;
            adjacent_only(n - 1, to, middle, from)?;
            move_disk(middle, to)?;
            adjacent_only(n - 1, from, middle, to)?;
        }
    }
    return Ok(());
}
