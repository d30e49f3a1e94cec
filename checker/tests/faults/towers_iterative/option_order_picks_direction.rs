// fault: The direction comes from comparing Options, so an empty peg is chosen as the source.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

fn smaller_goes(x: &mut Stack<Peg>, y: &mut Stack<Peg>) -> Result<(), MoveError> {
    if x.peek() < y.peek() { // <- the fault
        move_disk(x, y)
    } else {
        move_disk(y, x)
    }
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let round = if n % 2 == 0 { [0, 1, 2] } else { [1, 0, 2] };
    round
        .iter()
        .cycle()
        .take(2usize.pow(n) - 1)
        .try_for_each(|pair| match pair {
            0 => smaller_goes(&mut a, &mut b),
            1 => smaller_goes(&mut a, &mut c),
            _ => smaller_goes(&mut b, &mut c),
        })?;
    Ok([a, b, c])
}
