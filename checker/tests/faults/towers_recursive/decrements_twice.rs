// fault: The counter is lowered again before the second call.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    let mut count: i32 = n as i32;
    if count <= 0 {
        return Ok(());
    }
    count -= 1;
    towers_recursive(count as u32, from, aux, to)?;
    move_disk(from, to)?;
    count -= 1; // <- the fault
    if count > 0 {
        towers_recursive(count as u32, aux, to, from)?;
    }
    return Ok(());
}
