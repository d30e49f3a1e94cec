// fault: The parity trick of the loop solution is carried over and swaps the roles for even n.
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
    let (to, aux) = if n % 2 == 0 { (aux, to) } else { (to, aux) }; // <- the fault
    towers_recursive(n - 1, from, aux, to)?;
    move_disk(from, to)?;
    towers_recursive(n - 1, aux, to, from)
}
