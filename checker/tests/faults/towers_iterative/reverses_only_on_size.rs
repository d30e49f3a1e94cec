// fault: The move is reversed only for LargerOnSmaller, not when the first peg is empty.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

fn make_move(x: &mut Stack<Peg>, y: &mut Stack<Peg>) -> Result<(), MoveError> {
    match move_disk(x, y) {
        Err(MoveError::LargerOnSmaller) => move_disk(y, x), // <- the fault
        other => other, // <- the fault
    }
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let (near, far) = match n % 2 {
        0 => (&mut b, &mut c),
        _ => (&mut c, &mut b),
    };
    for count in 1..(1u64 << n) {
        match count % 3 {
            1 => make_move(&mut a, near)?,
            2 => make_move(&mut a, far)?,
            _ => make_move(near, far)?,
        }
        dbg!(count);
    }
    Ok([a, b, c])
}
