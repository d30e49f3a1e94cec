// expect: not-recursive points=20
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
macro_rules! def { ($($x:ident),*) => { $( fn $x(d:u32,k:u64,n:u32,a:&mut S,c:&mut S,b:&mut S)->R{ if d==0 {step(k,n,a,c,b)} else {down(d-1,k,n,a,c,b)} } )* } }
def!(down);
pub fn towers_recursive(n: u32, from: &mut S, to: &mut S, aux: &mut S) -> R {
    for k in 1..1u64 << n {
        down(k.trailing_zeros(), k, n, from, to, aux)?;
    }
    Ok(())
}
