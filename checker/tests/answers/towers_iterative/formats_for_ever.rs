// expect: endless-loop line=8
use hanoi::*;
use move_disk::move_disk;
type S = Stack<Peg>;
type R = Result<(), MoveError>;
pub fn towers_iterative(n: u32) -> Result<[S; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    while c.len() < n as usize {
        let s = format!("{a:?} {b:?}");
        let _ = s.len();
    }
    move_disk(&mut a, &mut b)?;
    Ok([a, b, c])
}
