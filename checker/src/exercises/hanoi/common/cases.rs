//! The cases that set up pegs, and what they ask for.

use crate::exercises::hanoi::referee::fewest_moves;
use crate::exercises::puzzle::{Board, Peg, Puzzle};
use crate::program::protocol::{Case, Input};

/// Enough for twelve disks to pass through every position, in 3^12 - 1 moves.
const MOST_MOVES: u64 = 600_000;

impl Case {
    /// Disks that start on these pegs, smallest disk first, with the pegs passed as A, B, C.
    pub(crate) fn position(place: Vec<u8>) -> Self {
        let (n, order) = (place.len() as u32, vec![0, 1, 2]);
        let mut case = Case::of(Input {
            n,
            place,
            order,
            ..Input::default()
        });
        let generous = 4u64.saturating_pow(n).saturating_add(case.budget.max_moves);
        case.budget.max_moves = generous.min(MOST_MOVES);
        case
    }

    /// A tower of `n` disks on the first of the pegs in `order`.
    pub(crate) fn tower(n: u32, order: &[u8]) -> Self {
        Case::position(vec![order[0]; n as usize]).with(|it| it.input.order = order.to_vec())
    }
}

impl Puzzle {
    /// The rules alone, for a case whose disks have nowhere to go.
    pub(crate) fn aimless(case: &Case) -> Self {
        Puzzle::new(&case.with(|it| it.input.n = 0), Peg(0))
    }

    /// The usual puzzle: the case's `n` smallest disks must reach `target`, in 2^n - 1 moves.
    pub(crate) fn new(case: &Case, target: Peg) -> Self {
        let mut goal = case.input.place.clone();
        goal[..case.input.n as usize].fill(target.0);
        Puzzle {
            start: Board::new(case.input.order.len(), &case.input.place),
            goal: Board::new(case.input.order.len(), &goal),
            target,
            fewest: fewest_moves(case.input.n),
            connected: |_, _| true,
        }
    }
}
