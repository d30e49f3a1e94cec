// fault: A debug print calls move_disk a second time.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    if n == 0 {
        return Ok(());
    }
    towers_recursive(n - 1, from, aux, to)?;
    println!("before: {:?} {:?}", from, to);
    println!("result: {:?}", move_disk(from, to)); // <- the fault
    move_disk(from, to)?; // <- the fault
    println!("after: {:?} {:?}", from, to);
    towers_recursive(n - 1, aux, to, from)
}
