// fault: The second call goes forwards again instead of back.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn adjacent_only(
    n: u32,
    from: &mut Stack<Peg>,
    middle: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    let Some(smaller) = n.checked_sub(1) else {
        return Ok(());
    };
    adjacent_only(smaller, from, middle, to)?;
    move_disk(from, middle)?;
    adjacent_only(smaller, from, middle, to)?; // <- the fault
    move_disk(middle, to)?;
    adjacent_only(smaller, from, middle, to)?;
    Ok(())
}
