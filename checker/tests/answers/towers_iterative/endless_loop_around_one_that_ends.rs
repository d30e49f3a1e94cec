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
    let mut waited = 0_u64;
    while !from.is_empty() {
        let mut left = 2000;
        while left > 0 {
            left -= 1;
            waited += 1;
        }
    }
    Ok(())
}
