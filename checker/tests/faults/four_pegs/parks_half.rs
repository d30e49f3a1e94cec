// fault: It always parks half of the tower, which is not the best split.
use hanoi::{FourPeg, MoveError, Stack, move_on_four};

type Pole = Stack<FourPeg>;

fn three(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Result<(), MoveError> {
    if n > 0 {
        three(n - 1, from, aux, to)?;
        move_on_four(from, to)?;
        three(n - 1, aux, to, from)?;
    }
    Ok(())
}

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
    let k = n / 2; // <- the fault
    four_pegs(k, from, aux1, aux2, to)?;
    three(n - k, from, to, aux2)?;
    four_pegs(k, aux1, to, from, aux2)
}
