// fault: It makes n squared minus one moves, and its third pair is A and C instead of B and C.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

fn legal(x: &mut Stack<Peg>, y: &mut Stack<Peg>) -> Result<(), MoveError> {
    if move_disk(x, y).is_ok() {
        Ok(())
    } else {
        move_disk(y, x)
    }
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let steps = n.pow(2) - 1; // <- the fault
    println!("need {} steps", steps);
    for s in 0..steps {
        match (s % 3, n % 2 == 0) {
            (0, true) | (1, false) => legal(&mut a, &mut b)?,
            (0, false) | (1, true) => legal(&mut a, &mut c)?,
            _ => legal(&mut a, &mut c)?, // <- the fault
        }
        println!("{:?} {:?} {:?}", a, b, c);
    }
    Ok([a, b, c])
}
