// expect: endless-loop n=1 line=16
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

pub fn towers_iterative(n: u32) -> Result<[Pole; 3], MoveError> {
    let [mut a, mut b, mut c] = hanoi::set_up(n);
    solve(n, &mut a, &mut c, &mut b)?;
    Ok([a, b, c])
}

fn solve(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    for _ in 0..3 {
        while to.is_empty() {}
    }
    Ok(())
}
