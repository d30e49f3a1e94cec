// fault: The tower is split in halves as in merge sort, which needs a peg that is blocked.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    if n == 0 {
        return Ok(());
    }
    if n == 1 {
        return move_disk(from, to);
    }
    let upper = n / 2; // <- the fault
    let lower = n - upper;
    towers_recursive(upper, from, aux, to)?;
    towers_recursive(lower, from, to, aux)?; // <- the fault
    towers_recursive(upper, aux, to, from)
}
