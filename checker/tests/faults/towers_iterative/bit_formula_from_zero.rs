// fault: The bit formula needs moves counted from 1, but the loop starts at 0.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let mut pegs = set_up(n);
    let map: [usize; 3] = if n % 2 == 0 { [0, 2, 1] } else { [0, 1, 2] };
    for m in 0..(1usize << n) - 1 { // <- the fault
        let from = map[(m & (m - 1)) % 3];
        let to = map[((m | (m - 1)) + 1) % 3];
        let [src, dest] = pegs.get_disjoint_mut([from, to]).unwrap();
        move_disk(src, dest)?;
    }
    Ok(pegs)
}
