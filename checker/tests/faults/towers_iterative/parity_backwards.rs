// fault: The pegs are swapped for odd n instead of even n.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let (goal, spare) = if n % 2 == 1 { // <- the fault
        (&mut b, &mut c)
    } else {
        (&mut c, &mut b)
    };
    let total = (1u64 << n) - 1;
    for step in 1..=total {
        match step % 3 {
            1 => either_way(&mut a, goal)?,
            2 => either_way(&mut a, spare)?,
            _ => either_way(spare, goal)?,
        }
    }
    Ok([a, b, c])
}

fn either_way(p: &mut Stack<Peg>, q: &mut Stack<Peg>) -> Result<(), MoveError> {
    match move_disk(p, q) {
        Ok(()) => Ok(()),
        Err(_) => move_disk(q, p),
    }
}
