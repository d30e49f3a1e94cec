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
pub fn towers_iterative(n: u32) -> Result<[S; 3], MoveError> {
    let [mut a, mut b, mut c] = set_up(n);
    for k in 1..1u64 << n {
        if k > 300 {
            between2(k, n, &mut a, &mut c, &mut b)?
        } else {
            step(k, n, &mut a, &mut c, &mut b)?
        }
    }
    Ok([a, b, c])
}
fn between2(k: u64, n: u32, a: &mut S, c: &mut S, b: &mut S) -> R {
    if k % 512 == 0 {
        println!("{k} moves")
    }
    step(k, n, a, c, b)
}
