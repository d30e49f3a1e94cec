// expect: illegal-move n=3
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

fn step(pegs: &mut [&mut Stack<Peg>; 3], i: usize, j: usize) -> Result<(), MoveError> {
    let [src, dest] = pegs.get_disjoint_mut([i, j]).unwrap();
    move_disk(src, dest)
}

fn shift(pegs: &mut [&mut Stack<Peg>; 3], n: u32, src: usize, dest: usize) -> Result<(), MoveError> {
    if n == 0 {
        return Ok(());
    }
    shift(pegs, n - 1, 0, 1)?; // <- the fault
    step(pegs, src, dest)?;
    shift(pegs, n - 1, 1, 2)
}

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    shift(&mut [from, aux, to], n, 0, 2)
}
