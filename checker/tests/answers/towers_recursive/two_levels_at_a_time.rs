// expect: passed
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

pub fn towers_recursive(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    match n {
        0 => Ok(()),
        1 => move_disk(from, to),
        _ => {
            towers_recursive(n - 2, from, to, aux)?;
            move_disk(from, aux)?;
            towers_recursive(n - 2, to, aux, from)?;
            move_disk(from, to)?;
            towers_recursive(n - 2, aux, from, to)?;
            move_disk(aux, to)?;
            towers_recursive(n - 2, from, to, aux)
        }
    }
}
