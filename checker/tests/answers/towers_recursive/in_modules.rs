// expect: passed
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

mod outer {
    pub mod inner {
        use crate::*;

        pub fn solve(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
            if n == 0 {
                return Ok(());
            }
            solve(n - 1, from, aux, to)?;
            move_disk(from, to)?;
            solve(n - 1, aux, to, from)
        }
    }
}

static SOLVE: fn(u32, &mut Pole, &mut Pole, &mut Pole) -> Done = outer::inner::solve;

pub fn towers_recursive(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    SOLVE(n, from, to, aux)
}
