// expect: passed
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

pub fn towers_iterative(n: u32) -> Result<[Pole; 3], MoveError> {
    let [mut a, mut b, mut c] = hanoi::set_up(n);
    solve(n, &mut a, &mut c, &mut b)?;
    Ok([a, b, c])
}

macro_rules! solvers {
    ($word:tt $name:ident) => {
        $word $name(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
            if n == 0 {
                return Ok(());
            }
            $name(n - 1, from, aux, to)?;
            move_disk(from, to)?;
            $name(n - 1, aux, to, from)
        }
    };
}

solvers!(fn solve);
