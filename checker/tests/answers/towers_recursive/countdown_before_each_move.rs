// expect: not-recursive points=20
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

pub fn towers_recursive(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    let (x, y) = if n % 2 == 1 { (to, aux) } else { (aux, to) };
    for k in 1..1u64 << n {
        match k % 3 {
            1 => later(n, from, x)?,
            2 => later(n, from, y)?,
            _ => later(n, x, y)?,
        }
    }
    Ok(())
}

fn later(left: u32, x: &mut Pole, y: &mut Pole) -> Done {
    if left == 0 { between(x, y) } else { later(left - 1, x, y) }
}

fn between(x: &mut Pole, y: &mut Pole) -> Done {
    move_disk(x, y).or_else(|_| move_disk(y, x))
}
