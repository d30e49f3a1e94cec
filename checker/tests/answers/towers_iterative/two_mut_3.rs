// expect: compile-error
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let mut towers = set_up(n);
    let mut work = vec![(n, 0usize, 2usize, 1usize)];
    while let Some((k, from, to, via)) = work.pop() {
        if k == 1 {
            let x = towers.get_mut(from).unwrap(); // <- the fault
            let y = towers.get_mut(to).unwrap(); // <- the fault
            move_disk(x, y)?;
        } else if k > 1 {
            work.push((k - 1, via, to, from));
            work.push((1, from, to, via));
            work.push((k - 1, from, via, to));
        }
    }
    Ok(towers)
}
