// fault: The range leaves out the last move.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

fn play(x: &mut Stack<Peg>, y: &mut Stack<Peg>) -> Result<(), MoveError> {
    if move_disk(x, y).is_err() {
        move_disk(y, x)?;
    }
    Ok(())
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let num_moves = 2_u64.pow(n) - 1; // <- the fault
    let even = n % 2 == 0;
    for i in 1..num_moves { // <- the fault
        if i % 3 == 0 {
            play(&mut b, &mut c)?;
        } else if (i % 3 == 1) == even {
            play(&mut a, &mut b)?;
        } else {
            play(&mut a, &mut c)?;
        }
    }
    Ok([a, b, c])
}
