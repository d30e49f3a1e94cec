// expect: compile-error
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

fn finished(peg: Stack<Peg>, n: u32) -> bool { // <- the fault
    peg.len() == n as usize
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let mut turn = 0;
    while !finished(c, n) { // <- the fault
        let (p, q) = match (turn, n % 2) {
            (0, 0) | (1, 1) => (&mut a, &mut b),
            (2, _) => (&mut b, &mut c),
            _ => (&mut a, &mut c),
        };
        if move_disk(p, q).is_err() {
            move_disk(q, p)?;
        }
        turn = (turn + 1) % 3;
    }
    Ok([a, b, c])
}
