// expect: passed
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

struct Step<'a>(&'a dyn Fn(&Step, u32, &mut Pole, &mut Pole, &mut Pole) -> Done);

pub fn towers_recursive(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    let step = Step(&|again, n, from, to, aux| {
        if n == 0 {
            return Ok(());
        }
        (again.0)(again, n - 1, from, aux, to)?;
        move_disk(from, to)?;
        (again.0)(again, n - 1, aux, to, from)
    });
    (step.0)(&step, n, from, to, aux)
}
