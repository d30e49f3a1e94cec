// expect: passed
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

pub fn towers_recursive(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    if n == 0 {
        return Ok(());
    }
    std::thread::scope(|scope| {
        let first = scope.spawn(|| towers_recursive(n - 1, from, aux, to));
        first.join().unwrap()
    })?;
    move_disk(from, to)?;
    towers_recursive(n - 1, aux, to, from)
}
