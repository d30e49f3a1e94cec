// fault: The position of the smallest disk is shadowed instead of updated.
use hanoi::{MoveError, Peg, Stack, set_up};
use move_disk::move_disk;

struct Board {
    pegs: [Stack<Peg>; 3],
}

impl Board {
    fn shift(&mut self, i: usize, j: usize) -> Result<(), MoveError> {
        let [src, dest] = self.pegs.get_disjoint_mut([i, j]).unwrap();
        move_disk(src, dest)
    }

    fn other_move(&mut self, small: usize) -> Result<(), MoveError> {
        let (i, j) = ((small + 1) % 3, (small + 2) % 3);
        self.shift(i, j).or_else(|_| self.shift(j, i))
    }
}

pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError> {
    let mut board = Board { pegs: set_up(n) };
    let hop = if n % 2 == 0 { 1 } else { 2 };
    let mut small = 0;
    while board.pegs[2].len() < n as usize {
        let next = (small + hop) % 3;
        board.shift(small, next)?;
        let small = next; // <- the fault
        if board.pegs[2].len() < n as usize {
            board.other_move(small)?;
        }
    }
    Ok(board.pegs)
}
