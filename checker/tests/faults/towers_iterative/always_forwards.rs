// fault: Each pair of pegs is tried in one direction only.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    for i in 0..(1u64 << n) - 1 {
        let (x, y) = match (i % 3, n % 2) {
            (2, _) => (&mut b, &mut c),
            (0, 0) | (1, 1) => (&mut a, &mut b),
            _ => (&mut a, &mut c),
        };
        println!("step {i}: {x:?} {y:?}");
        move_disk(x, y)?; // <- the fault
    }
    Ok([a, b, c])
}
