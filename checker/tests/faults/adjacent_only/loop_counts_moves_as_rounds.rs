// fault: The loop makes two moves in each round but runs once for every move.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

fn link(x: &mut Stack<Peg>, y: &mut Stack<Peg>) -> Result<(), MoveError> {
    move_disk(x, y).or_else(|_| move_disk(y, x))
}

pub fn adjacent_only(
    n: u32,
    from: &mut Stack<Peg>,
    middle: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    let total = 3u64.pow(n) - 1; // <- the fault
    for _ in 0..total { // <- the fault
        link(from, middle)?;
        link(middle, to)?;
    }
    Ok(())
}
