// fault: The number of moves is cast to u8, so more than eight disks stop early.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

fn one_move(x: &mut Stack<Peg>, y: &mut Stack<Peg>) -> Result<(), MoveError> {
    let top_x = x.peek().map_or(u32::MAX, |d| d.size());
    let top_y = y.peek().map_or(u32::MAX, |d| d.size());
    if top_x < top_y {
        move_disk(x, y)
    } else {
        move_disk(y, x)
    }
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let total = (2u64.pow(n) - 1) as u8; // <- the fault
    for i in 0..total {
        match (i % 3, n % 2) {
            (0, 0) | (1, 1) => one_move(&mut a, &mut b)?,
            (0, 1) | (1, 0) => one_move(&mut a, &mut c)?,
            _ => one_move(&mut b, &mut c)?,
        }
    }
    Ok([a, b, c])
}
