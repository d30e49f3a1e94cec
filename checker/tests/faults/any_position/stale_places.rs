// fault: After the big disk moves, the smaller ones are gathered again from their starting places.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

fn step(pegs: &mut [Stack<Peg>; 3], i: usize, j: usize) -> Result<(), MoveError> {
    let [src, dest] = pegs.get_disjoint_mut([i, j]).unwrap();
    move_disk(src, dest)
}

fn gather(place: &[Peg], to: usize, pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError> {
    let Some((&big, rest)) = place.split_last() else {
        return Ok(());
    };
    let from = big as usize;
    if from != to {
        gather(rest, 3 - from - to, pegs)?;
        step(pegs, from, to)?;
    }
    gather(rest, to, pegs) // <- the fault
}

pub fn any_position(place: &[Peg], pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError> {
    gather(place, 2, pegs)
}
