// expect: unsolved n=1
#![allow(unused_imports, unused_variables)]

use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let total = 2_u64.pow(n) - 1;
    for i in 1..=total { // <- the fault
        if n % 2 == 1 {
            match i % 3 {
                0 => between(&mut a, &mut c)?,
                1 => between(&mut a, &mut b)?,
                _ => between(&mut b, &mut c)?,
            }
        } else {
            match i % 3 {
                0 => between(&mut a, &mut b)?,
                1 => between(&mut a, &mut c)?,
                _ => between(&mut b, &mut c)?,
            }
        }
    }
    Ok([a, b, c])
}

fn between(x: &mut Stack<Peg>, y: &mut Stack<Peg>) -> Result<(), MoveError> {
    if move_disk(x, y).is_err() {
        move_disk(y, x)?;
    }
    Ok(())
}
