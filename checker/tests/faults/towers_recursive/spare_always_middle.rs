// fault: The spare is always taken to be index 1, whichever pegs are source and target.
use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

struct Game<'a> {
    pegs: [&'a mut Stack<Peg>; 3],
}

impl Game<'_> {
    fn step(&mut self, i: usize, j: usize) -> Result<(), MoveError> {
        let [src, dest] = self.pegs.get_disjoint_mut([i, j]).unwrap();
        move_disk(src, dest)
    }

    fn solve(&mut self, n: u32, i: usize, j: usize) -> Result<(), MoveError> {
        if n == 0 {
            return Ok(());
        }
        let spare = 1; // <- the fault
        self.solve(n - 1, i, spare)?;
        self.step(i, j)?;
        self.solve(n - 1, spare, j)
    }
}

pub fn towers_recursive(
    n: u32,
    from: &mut Stack<Peg>,
    to: &mut Stack<Peg>,
    aux: &mut Stack<Peg>,
) -> Result<(), MoveError> {
    let mut game = Game {
        pegs: [from, aux, to],
    };
    game.solve(n, 0, 2)
}
