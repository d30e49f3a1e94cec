// fault: The step counter is never increased, so one disk goes to and fro for ever.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

fn move_between(p1: &mut Stack<Peg>, p2: &mut Stack<Peg>) -> Result<(), MoveError> {
    if move_disk(p1, p2).is_ok() {
        return Ok(());
    }
    return move_disk(p2, p1);
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let total_moves: u64 = u64::pow(2, n) - 1;
    let ab_turn: u64 = if n % 2 == 0 { 1 } else { 2 };
    let mut i: u64 = 1;
    while i <= total_moves {
        if i % 3 == 0 {
            move_between(&mut b, &mut c)?;
        } else if i % 3 == ab_turn {
            move_between(&mut a, &mut b)?;
        } else {
            move_between(&mut a, &mut c)?;
        } // <- the fault
    } // <- the fault
    return Ok([a, b, c]);
}
