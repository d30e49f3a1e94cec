// expect: not-recursive points=20
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

macro_rules! solvers {
    ($($name:ident),*) => {$(
        pub fn $name(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
            let (x, y) = if n % 2 == 1 { (to, aux) } else { (aux, to) };
            for k in 1..1u64 << n {
                match k % 3 {
                    1 => between(from, x)?,
                    2 => between(from, y)?,
                    _ => between(x, y)?,
                }
            }
            Ok(())
        }
    )*};
}

solvers!(towers_recursive);

fn between(x: &mut Pole, y: &mut Pole) -> Done {
    move_disk(x, y).or_else(|_| move_disk(y, x))
}
