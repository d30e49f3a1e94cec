// expect: unsolved n=2
#![allow(unused_imports, unused_variables)]

use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn any_position(place: &[Peg], pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError> {
    gather(place.len(), 2, place, pegs)
}

fn idx(p: Peg) -> usize { match p { Peg::A => 0, Peg::B => 1, Peg::C => 2 } }
fn mv(i: usize, j: usize, pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError> {
    let [x, y] = pegs.get_disjoint_mut([i, j]).unwrap();
    move_disk(x, y)
}
fn tower(n: usize, from: usize, to: usize, pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError> {
    if n == 0 { return Ok(()); }
    tower(n - 1, from, 3 - from - to, pegs)?;
    mv(from, to, pegs)?;
    tower(n - 1, 3 - from - to, to, pegs)
}
fn gather(n: usize, to: usize, place: &[Peg], pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError> {
    if n == 0 { return Ok(()); }
    let from = idx(place[n - 1]);
    if from == to { return Ok(()); } // <- the fault
    let aux = 3 - from - to;
    gather(n - 1, aux, place, pegs)?;
    mv(from, to, pegs)?;
    tower(n - 1, aux, to, pegs)
}
