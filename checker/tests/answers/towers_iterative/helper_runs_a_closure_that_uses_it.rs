// expect: passed
use hanoi::*;
use move_disk::move_disk;
type S = Stack<Peg>;
type R = Result<(), MoveError>;
fn between(x: &mut S, y: &mut S) -> R {
    move_disk(x, y).or_else(|_| move_disk(y, x))
}
fn step(k: u64, n: u32, a: &mut S, c: &mut S, b: &mut S) -> R {
    let (f, s) = if n % 2 == 1 { (c, b) } else { (b, c) };
    match k % 3 {
        1 => between(a, f),
        2 => between(a, s),
        _ => between(f, s),
    }
}
fn repeat(times: u64, mut f: impl FnMut() -> R) -> R {
    for _ in 0..times {
        f()?;
    }
    Ok(())
}
pub fn towers_iterative(n: u32) -> Result<[S; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let (total, mut k) = ((1u64 << n) - 1, 0);
    repeat(total.div_ceil(3), || {
        repeat(3, || {
            k += 1;
            if k <= total {
                step(k, n, &mut a, &mut c, &mut b)
            } else {
                Ok(())
            }
        })
    })?;
    Ok([a, b, c])
}
