// expect: unused-peg n=3
use hanoi::{FourPeg, MoveError, Stack, move_on_four};

type S = Stack<FourPeg>;

fn on_three(n: u32, from: &mut S, to: &mut S, aux: &mut S) -> Result<(), MoveError> {
    if n > 0 {
        on_three(n - 1, from, aux, to)?;
        move_on_four(from, to)?;
        on_three(n - 1, aux, to, from)?;
    }
    Ok(())
}

pub fn four_pegs(n: u32, from: &mut S, to: &mut S, aux1: &mut S, aux2: &mut S) -> Result<(), MoveError> {
    if n < 2 {
        return on_three(n, from, to, aux1);
    }
    let parked = n + 1 - (2 * n + 1).isqrt(); // <- the fault
    four_pegs(parked, from, aux1, to, aux2)?;
    on_three(n - parked, from, to, aux2)?;
    four_pegs(parked, aux1, to, from, aux2)
}
