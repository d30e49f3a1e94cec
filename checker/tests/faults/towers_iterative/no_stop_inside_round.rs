// fault: The end is tested only after a whole round of three moves, which overshoots for odd n.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

fn swap_top(x: &mut Stack<Peg>, y: &mut Stack<Peg>) -> Result<(), MoveError> {
    move_disk(x, y).or_else(|_| move_disk(y, x))
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    while c.len() < n as usize { // <- the fault
        if n % 2 == 0 {
            swap_top(&mut a, &mut b)?;
            swap_top(&mut a, &mut c)?;
            swap_top(&mut b, &mut c)?;
        } else {
            swap_top(&mut a, &mut c)?; // <- the fault
            swap_top(&mut a, &mut b)?; // <- the fault
            swap_top(&mut b, &mut c)?;
        }
    }
    Ok([a, b, c])
}
