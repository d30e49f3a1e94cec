// expect: not-recursive points=20
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

pub fn towers_recursive(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    if n == 0 {
        return Ok(());
    }
    towers_recursive(n - 1, from, aux, to)?;
    move_disk(from, to)?;
    let (x, y) = if n % 2 == 0 { (to, from) } else { (from, to) };
    for k in 1..1u64 << (n - 1) {
        match k % 3 {
            1 => between(aux, x)?,
            2 => between(aux, y)?,
            _ => between(x, y)?,
        }
    }
    Ok(())
}

fn between(x: &mut Pole, y: &mut Pole) -> Done {
    move_disk(x, y).or_else(|_| move_disk(y, x))
}
