// expect: unsolved n=1
#![allow(unused_imports, unused_variables)]

use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    let [mut a, mut b, mut c] = hanoi::set_up(n); // <- the fault
    if n == 1 { return move_disk(&mut a, &mut c); }
    towers_recursive(n - 1, &mut a, &mut b, &mut c)?;
    move_disk(&mut a, &mut c)?;
    towers_recursive(n - 1, &mut b, &mut c, &mut a)
}
