// fault: The second call takes the smaller tower back to the source.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    println!("n={n} from={from:?} to={to:?} aux={aux:?}");
    if n == 0 {
        return Ok(());
    }
    towers_recursive(n - 1, from, aux, to)?;
    move_disk(from, to)?;
    println!("moved {n}");
    towers_recursive(n - 1, aux, from, to)?; // <- the fault
    println!("done with {n}");
    Ok(())
}
