// expect: panic n=1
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
    let k = n - 2;
    four_pegs(k, from, aux1, to, aux2)?;
    three(n - k, from, to, aux2)?;
    four_pegs(k, aux1, to, from, aux2)
}

fn three(
    n: u32,
    from: &mut Stack<FourPeg>,
    to: &mut Stack<FourPeg>,
    aux: &mut Stack<FourPeg>,
) -> Result<(), MoveError> {
    if n == 0 {
        return Ok(());
    }
    three(n - 1, from, aux, to)?;
    move_on_four(from, to)?;
    three(n - 1, aux, to, from)
}
