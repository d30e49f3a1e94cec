// expect: panic n=1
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
    let mut left = n;
    left -= 1;
    towers_recursive(left, from, aux, to)?;
    move_disk(from, to)?;
    left -= 1; // <- the fault
    towers_recursive(left, aux, to, from)
}
