// fault: The bottom disks are moved with all four pegs, though one holds smaller disks.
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
    let top = n + 1 - ((2 * n + 1) as f64).sqrt().round() as u32;
    println!("n = {n}, top = {top}");
    four_pegs(top, from, aux1, to, aux2)?;
    four_pegs(n - top, from, to, aux2, aux1)?; // <- the fault
    four_pegs(top, aux1, to, from, aux2)
}
