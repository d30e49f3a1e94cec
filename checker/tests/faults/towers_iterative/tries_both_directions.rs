// fault: Both directions are always tried, so each forward move is undone at once.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

fn exchange(x: &mut Stack<Peg>, y: &mut Stack<Peg>) {
    // only one of these can be legal
    let _ = move_disk(x, y); // <- the fault
    let _ = move_disk(y, x); // <- the fault
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    for i in 1..2u64.pow(n) {
        match (n % 2, i % 3) {
            (_, 0) => exchange(&mut b, &mut c),
            (0, 1) | (1, 2) => exchange(&mut a, &mut b),
            _ => exchange(&mut a, &mut c),
        }
    }
    Ok([a, b, c])
}
