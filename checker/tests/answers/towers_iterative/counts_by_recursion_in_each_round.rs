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

fn solve(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    let (x, y) = if n % 2 == 1 { (to, aux) } else { (aux, to) };
    let mut k = 0;
    while k < fewest(n) {
        k += 1;
        match k % 3 {
            1 => between(from, x)?,
            2 => between(from, y)?,
            _ => between(x, y)?,
        }
    }
    Ok(())
}

fn fewest(n: u32) -> u64 {
    if n == 0 { 0 } else { 2 * fewest(n - 1) + 1 }
}

fn between(x: &mut Pole, y: &mut Pole) -> Done {
    move_disk(x, y).or_else(|_| move_disk(y, x))
}
