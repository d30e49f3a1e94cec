// expect: illegal-move n=3
#![allow(unused_imports, unused_variables)]

use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let total = 2_u64.pow(n) - 1;
    for i in 0..total {
        if n % 2 == 1 {
            match i % 3 {
                0 => move_disk(&mut a, &mut c)?, // <- the fault
                1 => move_disk(&mut a, &mut b)?, // <- the fault
                _ => move_disk(&mut b, &mut c)?, // <- the fault
            }
        } else {
            match i % 3 {
                0 => move_disk(&mut a, &mut b)?,
                1 => move_disk(&mut a, &mut c)?,
                _ => move_disk(&mut b, &mut c)?,
            }
        }
    }
    Ok([a, b, c])
}
