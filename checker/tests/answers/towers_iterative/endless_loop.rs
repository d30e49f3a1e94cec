// expect: endless-loop n=1 line=7 points=0
use hanoi::{MoveError, Peg, Stack, set_up};

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let mut moves = 0;
    while moves < 1 << n {
        if a.is_empty() {
            moves += 1;
        }
    }
    Ok([a, b, c])
}
