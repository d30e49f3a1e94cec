// expect: compile-error
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let mut pegs = set_up(n);
    let pairs = if n % 2 == 0 {
        [(0, 1), (0, 2), (1, 2)]
    } else {
        [(0, 2), (0, 1), (1, 2)]
    };
    for step in 0..2usize.pow(n) - 1 {
        let (i, j) = pairs[step % 3];
        let forward =
            pegs[j].is_empty() || (!pegs[i].is_empty() && pegs[i].peek() < pegs[j].peek());
        let (s, d) = if forward { (i, j) } else { (j, i) };
        move_disk(&mut pegs[s], &mut pegs[d])?; // <- the fault
    }
    Ok(pegs)
}
