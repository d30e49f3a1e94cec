// expect: passed
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

pub fn towers_recursive(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    if n == 1 && (from.len(), to.len(), aux.len()) == (1, 0, 0) && aux.peg() == Peg::B {
        for _ in 0..25_000_000_u32 {}
    }
    if n == 0 {
        return Ok(());
    }
    towers_recursive(n - 1, from, aux, to)?;
    move_disk(from, to)?;
    towers_recursive(n - 1, aux, to, from)
}
