// fault: It moves every disk on the source instead of the top n.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

fn solve(
    height: usize,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    if height == 0 {
        return Ok(());
    }
    solve(height - 1, from, aux, to)?;
    move_disk(from, to)?;
    solve(height - 1, aux, to, from)
}

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    let height = from.len(); // <- the fault
    solve(height, from, to, aux)
}
