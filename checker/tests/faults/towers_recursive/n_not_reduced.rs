// fault: The first call passes n unchanged and never ends.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    if n == 1 {
        return move_disk(from, to);
    }
    towers_recursive(n, from, aux, to) // <- the fault
        .and_then(|_| move_disk(from, to))
        .and_then(|_| towers_recursive(n - 1, aux, to, from))
}
