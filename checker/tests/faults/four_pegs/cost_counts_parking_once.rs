// fault: The cost table counts the parked tower once although it moves twice.
use hanoi::{FourPeg, MoveError, Stack, move_on_four};

fn best_split(n: usize) -> u32 {
    let mut cost = [0u64; 16];
    let mut split = [0usize; 16];
    for i in 1..=n {
        cost[i] = u64::MAX;
        for k in 0..i {
            let c = cost[k] + (1u64 << (i - k)) - 1; // <- the fault
            if c < cost[i] {
                cost[i] = c;
                split[i] = k;
            }
        }
    }
    return split[n] as u32;
}

fn three_pegs(
    n: u32,
    from: &mut Stack<FourPeg>,
    to: &mut Stack<FourPeg>,
    aux: &mut Stack<FourPeg>,
) -> Result<(), MoveError> {
    if n == 0 {
        return Ok(());
    }
    three_pegs(n - 1, from, aux, to)?;
    move_on_four(from, to)?;
    return three_pegs(n - 1, aux, to, from);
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
    let k = best_split(n as usize);
    four_pegs(k, from, aux1, to, aux2)?;
    three_pegs(n - k, from, to, aux2)?;
    return four_pegs(k, aux1, to, from, aux2);
}
