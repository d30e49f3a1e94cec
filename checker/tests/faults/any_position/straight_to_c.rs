// fault: It moves each disk straight to C, largest first, without clearing the way.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn any_position(place: &[Peg], pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError> {
    let [a, b, c] = pegs;
    for peg in place.iter().rev() { // <- the fault
        match peg {
            Peg::A => move_disk(a, c)?, // <- the fault
            Peg::B => move_disk(b, c)?, // <- the fault
            Peg::C => {}
        }
    }
    Ok(())
}
