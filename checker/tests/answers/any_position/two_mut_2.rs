// expect: compile-error
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

fn send(k: usize, to: usize, at: &mut [usize], p: &mut [Stack<Peg>; 3]) -> Result<(), MoveError> {
    for i in (0..k).rev() {
        if at[i] != to {
            send(i, 3 - at[i] - to, at, p)?;
            let src = &mut p[at[i]]; // <- the fault
            let dest = &mut p[to]; // <- the fault
            move_disk(src, dest)?;
            at[i] = to;
        }
    }
    Ok(())
}

pub fn any_position(place: &[Peg], pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError> {
    let mut at: Vec<usize> = place.iter().map(|&p| p as usize).collect();
    send(at.len(), 2, &mut at, pegs)
}
