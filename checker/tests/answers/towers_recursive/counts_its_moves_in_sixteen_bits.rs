// expect: panic n=17
use ::hanoi::{MoveError, Peg, Stack};
use ::move_disk::move_disk;

thread_local!(static MOVES: std::cell::Cell<u16> = const { std::cell::Cell::new(0) });

pub fn towers_recursive(n: u32, from: &mut Stack<Peg>, to: &mut Stack<Peg>, aux: &mut Stack<Peg>) -> Result<(), MoveError> {
    if n > 0 {
        towers_recursive(n - 1, from, aux, to)?;
        move_disk(from, to)?;
        MOVES.set(MOVES.get() + 1);
        towers_recursive(n - 1, aux, to, from)?;
    }
    Ok(())
}
