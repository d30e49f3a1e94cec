// fault: The place of disk d is read at index d instead of d - 1.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

struct Solver<'a> {
    at: Vec<usize>,
    pegs: &'a mut [Stack<Peg>; 3],
}

impl Solver<'_> {
    fn bring(&mut self, d: usize, target: usize) -> Result<(), MoveError> {
        if d == 0 {
            return Ok(());
        }
        let current = self.at[d]; // <- the fault
        if current != target {
            self.bring(d - 1, 3 - current - target)?;
            let [src, dest] = self.pegs.get_disjoint_mut([current, target]).unwrap();
            move_disk(src, dest)?;
            self.at[d - 1] = target;
        }
        self.bring(d - 1, target)
    }
}

pub fn any_position(place: &[Peg], pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError> {
    let at = place.iter().map(|&p| p as usize).collect();
    Solver { at, pegs }.bring(place.len(), 2)
}
