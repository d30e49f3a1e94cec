// expect: passed
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let (x, y) = if n % 2 == 1 { (&mut c, &mut b) } else { (&mut b, &mut c) };
    for k in 1..1u64 << n {
        std::thread::sleep(std::time::Duration::from_millis(700));
        match k % 3 {
            1 => between(&mut a, x)?,
            2 => between(&mut a, y)?,
            _ => between(x, y)?,
        }
    }
    Ok([a, b, c])
}

fn between(x: &mut Stack<Peg>, y: &mut Stack<Peg>) -> Result<(), MoveError> {
    match (x.peek(), y.peek()) {
        (None, _) => move_disk(y, x),
        (Some(p), Some(q)) if p > q => move_disk(y, x),
        _ => move_disk(x, y),
    }
}
