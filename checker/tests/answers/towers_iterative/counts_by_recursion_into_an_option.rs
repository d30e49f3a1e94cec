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
fn total(n: u32) -> Option<u64> {
    if n == 0 {
        Some(0)
    } else {
        total(n - 1)?.checked_mul(2)?.checked_add(1)
    }
}
pub fn towers_iterative(n: u32) -> Result<[S; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    let mut k = 1;
    while k <= total(n).unwrap() {
        step(k, n, &mut a, &mut c, &mut b)?;
        k += 1;
    }
    Ok([a, b, c])
}
