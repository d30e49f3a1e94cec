// fault: The parked disks are fetched from the other spare peg.
use hanoi::{FourPeg, MoveError, Stack, move_on_four};

type Tower = Stack<FourPeg>;

const PARKED: [u32; 16] = [0, 0, 1, 1, 2, 3, 3, 4, 5, 6, 6, 7, 8, 9, 10, 10];

fn with_three(n: u32, a: &mut Tower, b: &mut Tower, spare: &mut Tower) -> Result<(), MoveError> {
    if n == 1 {
        return move_on_four(a, b);
    }
    with_three(n - 1, a, spare, b)?;
    move_on_four(a, b)?;
    with_three(n - 1, spare, b, a)
}

pub fn four_pegs(
    n: u32,
    from: &mut Stack<FourPeg>,
    to: &mut Stack<FourPeg>,
    aux1: &mut Stack<FourPeg>,
    aux2: &mut Stack<FourPeg>,
) -> Result<(), MoveError> {
    if n == 1 {
        return move_on_four(from, to);
    }
    let parked = PARKED[n as usize];
    four_pegs(parked, from, aux2, aux1, to)?;
    with_three(n - parked, from, to, aux1)?;
    four_pegs(parked, aux1, to, from, aux2)?; // <- the fault
    Ok(())
}
