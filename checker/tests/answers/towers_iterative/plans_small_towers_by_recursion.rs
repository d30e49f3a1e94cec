// expect: not-iterative points=20
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pole = Stack<Peg>;
type Done = Result<(), MoveError>;

pub fn towers_iterative(n: u32) -> Result<[Pole; 3], MoveError> {
    let [mut a, mut b, mut c] = hanoi::set_up(n);
    solve(n, &mut a, &mut c, &mut b)?;
    Ok([a, b, c])
}

fn solve(n: u32, from: &mut Pole, to: &mut Pole, aux: &mut Pole) -> Done {
    if n <= 12 {
        let (mut pegs, mut pairs) = ([from, to, aux], Vec::new());
        plan(n, [0, 1, 2], &mut pairs);
        return pairs.into_iter().try_for_each(|pair| {
            let [src, dest] = pegs.get_disjoint_mut(pair).unwrap();
            move_disk(src, dest)
        });
    }
    let (x, y) = if n % 2 == 1 { (to, aux) } else { (aux, to) };
    for k in 1..1u64 << n {
        match k % 3 {
            1 => between(from, x)?,
            2 => between(from, y)?,
            _ => between(x, y)?,
        }
    }
    Ok(())
}

fn plan(n: u32, [from, to, aux]: [usize; 3], pairs: &mut Vec<[usize; 2]>) {
    if n > 0 {
        plan(n - 1, [from, aux, to], pairs);
        pairs.push([from, to]);
        plan(n - 1, [aux, to, from], pairs);
    }
}

fn between(x: &mut Pole, y: &mut Pole) -> Done {
    move_disk(x, y).or_else(|_| move_disk(y, x))
}
