// fault: The smaller tower is not brought over at the end.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn adjacent_only(
    n: u32,
    from: &mut Stack<Peg>,
    middle: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    if n > 0 {
        adjacent_only(n - 1, from, middle, to)?;
        move_disk(from, middle)?;
        println!("disk {n} is in the middle");
        adjacent_only(n - 1, to, middle, from)?;
        move_disk(middle, to)?; // <- the fault
    } // <- the fault
    Ok(())
}
