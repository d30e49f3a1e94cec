// fault: It first builds the whole tower on A and then moves it to C, which wastes moves.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

fn bring(
    n: usize,
    goal: usize,
    pos: &mut Vec<usize>,
    pegs: &mut [Stack<Peg>; 3],
) -> Result<(), MoveError> {
    for d in (0..n).rev() {
        let at = pos[d];
        if at != goal {
            bring(d, 3 - at - goal, pos, pegs)?;
            let [src, dest] = pegs.get_disjoint_mut([at, goal]).unwrap();
            move_disk(src, dest)?;
            pos[d] = goal;
        }
    }
    Ok(())
}

pub fn any_position(place: &[Peg], pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError> {
    let mut pos: Vec<usize> = place.iter().map(|p| *p as usize).collect();
    // back to the normal puzzle, then solve that
    bring(place.len(), 0, &mut pos, pegs)?; // <- the fault
    bring(place.len(), 2, &mut pos, pegs)
}
