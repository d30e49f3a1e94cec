// expect: compile-error line=9
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

const fn smaller(n: u32) -> u32 {
    n - less()
}

fn less() -> u32 {
    1
}

pub fn towers_recursive(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    if n == 0 {
        return Ok(());
    }
    towers_recursive(smaller(n), from, aux, to)?;
    move_disk(from, to)?;
    towers_recursive(smaller(n), aux, to, from)
}
