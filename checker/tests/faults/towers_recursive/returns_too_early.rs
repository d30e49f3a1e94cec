// fault: The result of the middle move is returned, so the last call is never reached.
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
    let first = towers_recursive(n - 1, from, aux, to);
    if first.is_err() {
        return first;
    }
    match move_disk(from, to) {
        Ok(()) => return Ok(()), // <- the fault
        Err(e) => println!("could not move disk {}: {}", n, e),
    }
    towers_recursive(n - 1, aux, to, from)
}
