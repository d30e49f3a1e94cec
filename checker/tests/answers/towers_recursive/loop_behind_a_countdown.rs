// expect: not-recursive points=20
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

pub fn towers_recursive(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    go(n, n, from, to, aux)
}

fn go(left: u32, n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    if left > 0 {
        return go(left - 1, n, from, to, aux);
    }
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

fn between(x: &mut Pole, y: &mut Pole) -> Done {
    move_disk(x, y).or_else(|_| move_disk(y, x))
}
