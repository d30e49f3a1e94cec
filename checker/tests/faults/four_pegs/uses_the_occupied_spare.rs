// fault: The three-peg part uses the spare that holds the parked disks.
use hanoi::{FourPeg, MoveError, Stack, move_on_four};

type S = Stack<FourPeg>;

fn cost(n: u32) -> (u64, u32) {
    (0..n)
        .map(|k| (2 * cost(k).0 + (1 << (n - k)) - 1, k))
        .min()
        .unwrap_or((0, 0))
}

fn classic(n: u32, from: &mut S, to: &mut S, via: &mut S) -> Result<(), MoveError> {
    if n == 0 {
        return Ok(());
    }
    classic(n - 1, from, via, to)?;
    move_on_four(from, to)?;
    classic(n - 1, via, to, from)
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
    let (_, k) = cost(n);
    four_pegs(k, from, aux1, to, aux2)?;
    classic(n - k, from, to, aux1)?; // <- the fault
    four_pegs(k, aux1, to, from, aux2)
}
