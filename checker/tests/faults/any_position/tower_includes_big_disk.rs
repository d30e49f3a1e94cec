// fault: The tower brought back from the spare peg is one disk too tall.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

fn carry(pegs: &mut [Stack<Peg>; 3], from: usize, to: usize) -> Result<(), MoveError> {
    let [src, dest] = pegs.get_disjoint_mut([from, to]).unwrap();
    return move_disk(src, dest);
}

fn hanoi(pegs: &mut [Stack<Peg>; 3], n: usize, from: usize, to: usize) -> Result<(), MoveError> {
    if n == 0 {
        return Ok(());
    }
    let aux = 3 - from - to;
    hanoi(pegs, n - 1, from, aux)?;
    carry(pegs, from, to)?;
    return hanoi(pegs, n - 1, aux, to);
}

fn finish(pegs: &mut [Stack<Peg>; 3], place: &[Peg], to: usize) -> Result<(), MoveError> {
    let n = place.len();
    if n == 0 {
        return Ok(());
    }
    let from = place[n - 1] as usize;
    if from == to {
        return finish(pegs, &place[..n - 1], to);
    }
    let aux = 3 - from - to;
    finish(pegs, &place[..n - 1], aux)?;
    carry(pegs, from, to)?;
    return hanoi(pegs, n, aux, to); // <- the fault
}

pub fn any_position(place: &[Peg], pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError> {
    return finish(pegs, place, 2);
}
