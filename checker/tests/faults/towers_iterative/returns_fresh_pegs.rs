// fault: It solves the puzzle and then returns a newly set up one.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

fn solve(n: u32, pegs: [Stack<Peg>; 3]) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = pegs;
    for i in 0..2u64.pow(n) - 1 {
        let (x, y) = match (i % 3, n % 2) {
            (2, _) => (&mut b, &mut c),
            (0, 0) | (1, 1) => (&mut a, &mut b),
            _ => (&mut a, &mut c),
        };
        move_disk(x, y).or_else(|_| move_disk(y, x))?;
    }
    Ok([a, b, c])
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    solve(n, set_up(n))?; // <- the fault
    Ok(set_up(n)) // <- the fault
}
