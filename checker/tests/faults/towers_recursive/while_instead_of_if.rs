// fault: A while stands where an if belongs, so the three steps are repeated.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    while n > 0 { // <- the fault
        towers_recursive(n - 1, from, aux, to).ok();
        move_disk(from, to).ok();
        towers_recursive(n - 1, aux, to, from).ok();
    }
    Ok(())
}
