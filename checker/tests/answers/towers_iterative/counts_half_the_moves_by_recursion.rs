// expect: passed advice=no-zero-case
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
fn pow2(n: u32) -> u64 {
    if n == 0 { 1 } else { 2 * pow2(n - 1) }
}
pub fn towers_iterative(n: u32) -> Result<[S; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let mut k = 1;
    while k <= 2 * pow2(n - 1) - 1 {
        step(k, n, &mut a, &mut c, &mut b)?;
        k += 1;
    }
    Ok([a, b, c])
}
