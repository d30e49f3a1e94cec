// expect: passed
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

macro_rules! in_turn {
    ($($step:expr),*) => {{
        $($step?;)*
        Ok(())
    }};
}

pub fn towers_recursive(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    if n == 0 {
        return Ok(());
    }
    in_turn!(
        towers_recursive(n - 1, from, aux, to),
        move_disk(from, to),
        towers_recursive(n - 1, aux, to, from)
    )
}
