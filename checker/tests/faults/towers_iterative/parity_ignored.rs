// fault: The order for odd n is used for every n, so even towers end on B.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

fn legal_move(x: &mut Stack<Peg>, y: &mut Stack<Peg>) -> Result<(), MoveError> {
    move_disk(x, y).or_else(|_| move_disk(y, x))
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n); // <- the fault
    for i in 0..2u64.pow(n) - 1 { // <- the fault
        match i % 3 {
            0 => legal_move(&mut a, &mut c)?, // <- the fault
            1 => legal_move(&mut a, &mut b)?, // <- the fault
            _ => legal_move(&mut b, &mut c)?,
        }
    }
    Ok([a, b, c])
}
