// fault: Every disk travels by way of the spare peg, which takes 3^n - 1 moves.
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
    towers_recursive(n - 1, from, to, aux)?; // <- the fault
    move_disk(from, aux)?; // <- the fault
    towers_recursive(n - 1, to, from, aux)?; // <- the fault
    move_disk(aux, to)?; // <- the fault
    towers_recursive(n - 1, from, to, aux) // <- the fault
}
