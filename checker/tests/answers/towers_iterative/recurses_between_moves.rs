// expect: not-iterative points=20
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

pub fn towers_iterative(n: u32) -> Result<[Pole; 3], MoveError> {
    let mut pegs = hanoi::set_up(n);
    for pair in (1..1 << n).map(|k| nth(n, k, [0, 2, 1])) {
        let [src, dest] = pegs.get_disjoint_mut(pair).unwrap();
        move_disk(src, dest)?;
    }
    Ok(pegs)
}

fn nth(n: u32, k: u64, [from, to, aux]: [usize; 3]) -> [usize; 2] {
    let middle = 1 << (n - 1);
    if k < middle {
        nth(n - 1, k, [from, aux, to])
    } else if k > middle {
        nth(n - 1, k - middle, [aux, to, from])
    } else {
        [from, to]
    }
}
