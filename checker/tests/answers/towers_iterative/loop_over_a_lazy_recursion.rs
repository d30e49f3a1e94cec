// expect: not-iterative points=20
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

pub fn towers_iterative(n: u32) -> Result<[Pole; 3], MoveError> {
    let mut pegs = hanoi::set_up(n);
    for pair in moves(n, 0, 2) {
        let [src, dest] = pegs.get_disjoint_mut(pair).unwrap();
        move_disk(src, dest)?;
    }
    Ok(pegs)
}

fn moves(n: u32, from: usize, to: usize) -> Box<dyn Iterator<Item = [usize; 2]>> {
    if n == 0 {
        return Box::new(std::iter::empty());
    }
    let aux = 3 - from - to;
    Box::new((0..3).flat_map(move |step| match step {
        0 => moves(n - 1, from, aux),
        1 => Box::new(std::iter::once([from, to])),
        _ => moves(n - 1, aux, to),
    }))
}
