// expect: passed
#![no_implicit_prelude]
use ::hanoi::{MoveError, Peg, Stack};
use ::move_disk::move_disk;
use ::std::result::Result::{self, Ok};

pub fn towers_recursive(n: u32, from: &mut Stack<Peg>, to: &mut Stack<Peg>, aux: &mut Stack<Peg>) -> Result<(), MoveError> {
    if n > 0 {
        towers_recursive(n - 1, from, aux, to)?;
        move_disk(from, to)?;
        towers_recursive(n - 1, aux, to, from)?;
    }
    Ok(())
}
