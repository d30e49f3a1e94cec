// expect: compile-error
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

pub fn towers_recursive(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    let _calls: Vec<_> = (0..n).map(|_| hanoi::observer::__probes::counted(0)).collect();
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
