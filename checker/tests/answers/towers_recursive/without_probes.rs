// expect: passed
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

macro_rules! solvers {
    ($word:tt $name:ident) => {
        pub $word $name(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
            if n == 0 {
                return Ok(());
            }
            $name(n - 1, from, aux, to)?;
            move_disk(from, to)?;
            $name(n - 1, aux, to, from)
        }
    };
}

solvers!(fn towers_recursive);
