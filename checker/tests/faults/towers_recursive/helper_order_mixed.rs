// fault: The helper takes source, spare, target but is called with source, target, spare.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;

fn hanoi(n: u32, src: &mut Pole, spare: &mut Pole, dst: &mut Pole) -> Result<(), MoveError> {
    if n == 0 {
        return Ok(());
    }
    hanoi(n - 1, src, dst, spare)?;
    move_disk(src, dst)?;
    hanoi(n - 1, spare, src, dst)
}

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    hanoi(n, from, to, aux) // <- the fault
}
