// fault: The order of the pairs depends on the parity of the step instead of the parity of n.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

fn transfer(x: &mut Stack<Peg>, y: &mut Stack<Peg>) -> Result<(), MoveError> {
    move_disk(x, y).or_else(|_| move_disk(y, x))
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    for i in 1..=2u64.pow(n) - 1 {
        if i % 2 == 0 { // <- the fault
            match i % 3 {
                1 => transfer(&mut a, &mut b)?,
                2 => transfer(&mut a, &mut c)?,
                _ => transfer(&mut b, &mut c)?,
            }
        } else {
            match i % 3 {
                1 => transfer(&mut a, &mut c)?,
                2 => transfer(&mut a, &mut b)?,
                _ => transfer(&mut b, &mut c)?,
            }
        }
    }
    Ok([a, b, c])
}
