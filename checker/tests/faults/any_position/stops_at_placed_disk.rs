// fault: If a disk is already on its target, the smaller disks are not dealt with.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pegs = [Stack<Peg>; 3];

fn mv(pegs: &mut Pegs, i: usize, j: usize) -> Result<(), MoveError> {
    let [x, y] = pegs.get_disjoint_mut([i, j]).unwrap();
    move_disk(x, y)
}

fn tower(n: usize, i: usize, j: usize, pegs: &mut Pegs) -> Result<(), MoveError> {
    if n > 0 {
        tower(n - 1, i, 3 - i - j, pegs)?;
        mv(pegs, i, j)?;
        tower(n - 1, 3 - i - j, j, pegs)?;
    }
    Ok(())
}

fn collect(n: usize, goal: usize, place: &[Peg], pegs: &mut Pegs) -> Result<(), MoveError> {
    if n == 0 {
        return Ok(());
    }
    let here = place[n - 1] as usize;
    if here == goal { // <- the fault
        return Ok(()); // <- the fault
    }
    let other = 3 - here - goal;
    collect(n - 1, other, place, pegs)?;
    mv(pegs, here, goal)?;
    tower(n - 1, other, goal, pegs)
}

pub fn any_position(place: &[Peg], pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError> {
    collect(place.len(), 2, place, pegs)
}
