// fault: It always leaves just two disks for the three-peg part, which is not the fewest moves from six disks on.
use hanoi::{FourPeg, MoveError, Stack, move_on_four};

pub fn four_pegs(
    n: u32,
    from: &mut Stack<FourPeg>,
    to: &mut Stack<FourPeg>,
    aux1: &mut Stack<FourPeg>,
    aux2: &mut Stack<FourPeg>,
) -> Result<(), MoveError> {
    if n == 0 {
        return Ok(());
    }
    if n == 1 {
        return move_on_four(from, to);
    }
    four_pegs(n - 2, from, aux1, aux2, to)?; // <- the fault
    move_on_four(from, aux2)?;
    move_on_four(from, to)?;
    move_on_four(aux2, to)?;
    four_pegs(n - 2, aux1, to, from, aux2) // <- the fault
}
