// expect: unsolved n=17
use hanoi::*;
use move_disk::move_disk;
type S = Stack<Peg>;
type R = Result<(), MoveError>;
fn lp(n: u32, f: &mut S, t: &mut S, a: &mut S) -> R {
    let (x, y) = if n % 2 == 1 { (t, a) } else { (a, t) };
    for k in 1..=((1u64 << n) - 1).min(255 * 257) {
        match k % 3 {
            1 => bt(f, x)?,
            2 => bt(f, y)?,
            _ => bt(x, y)?,
        }
    }
    Ok(())
}
fn bt(x: &mut S, y: &mut S) -> R {
    move_disk(x, y).or_else(|_| move_disk(y, x))
}
pub fn towers_iterative(n: u32) -> Result<[S; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    lp(n, &mut a, &mut c, &mut b)?;
    Ok([a, b, c])
}

fn sleep() {}
