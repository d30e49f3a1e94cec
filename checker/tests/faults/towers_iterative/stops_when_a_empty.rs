// fault: The loop stops as soon as A is empty, while disks are still on B.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let order = if n % 2 == 0 {
        ["ab", "ac", "bc"]
    } else {
        ["ac", "ab", "bc"]
    };
    let mut turn = 0;
    while !a.is_empty() { // <- the fault
        let (first, second) = match order[turn % 3] {
            "ab" => (&mut a, &mut b),
            "ac" => (&mut a, &mut c),
            _ => (&mut b, &mut c),
        };
        if let Err(_) = move_disk(first, second) {
            move_disk(second, first)?;
        }
        turn += 1;
    }
    Ok([a, b, c])
}
