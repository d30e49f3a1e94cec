// expect: passed
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;
pub fn towers_recursive(n: u32, from: &mut Stack<Peg>, to: &mut Stack<Peg>, aux: &mut Stack<Peg>) -> Result<(), MoveError> {
    if n <= 5 {
        let (x, y) = if n % 2 == 1 { (to, aux) } else { (aux, to) };
        for k in 1..1u32 << n { match k % 3 { 1 => either(from, x)?, 2 => either(from, y)?, _ => either(x, y)? } }
        return Ok(());
    }
    towers_recursive(n - 1, from, aux, to)?; move_disk(from, to)?; towers_recursive(n - 1, aux, to, from)
}
fn either(x: &mut Stack<Peg>, y: &mut Stack<Peg>) -> Result<(), MoveError> { move_disk(x, y).or_else(|_| move_disk(y, x)) }
