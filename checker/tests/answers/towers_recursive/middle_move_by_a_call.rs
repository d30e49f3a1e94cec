// expect: panic n=2
#![allow(unused)]
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    if n == 1 {
        let d = from.pop().expect("no disk");
        to.push(d);
    } else {
        towers_recursive(n - 1, from, aux, to)?;
        towers_recursive(1, aux, to, from)?;
        towers_recursive(n - 1, aux, to, from)?;
    }
    Ok(())
}
