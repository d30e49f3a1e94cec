//! The cases that set up pegs, and what they ask for.

use crate::exercises::hanoi::referee::fewest_moves;
use crate::kind::puzzle::{Board, Peg, Puzzle};
use crate::protocol::Case;

/// Enough for twelve disks to pass through every position, in 3^12 - 1 moves.
const MOST_MOVES: u64 = 600_000;

impl Case {
    /// Disks that start on these pegs, smallest disk first, with the pegs passed as A, B, C.
    pub fn position(place: Vec<u8>) -> Self {
        let plain = Case::of_size(place.len() as u32);
        let generous = 4u64.saturating_pow(plain.n).saturating_add(plain.max_moves);
        Case {
            place,
            order: vec![0, 1, 2],
            max_moves: generous.min(MOST_MOVES),
            ..plain
        }
    }

    /// A tower of `n` disks on the first of the pegs in `order`.
    pub fn tower(n: u32, order: &[u8]) -> Self {
        Case {
            order: order.to_vec(),
            ..Case::position(vec![order[0]; n as usize])
        }
    }
}

impl Puzzle {
    /// The rules alone, for a case whose disks have nowhere to go.
    pub(crate) fn aimless(case: &Case) -> Self {
        Puzzle::new(
            &Case {
                n: 0,
                ..case.clone()
            },
            Peg(0),
        )
    }

    /// The usual puzzle: the case's `n` smallest disks must reach `target`, in 2^n - 1 moves.
    pub fn new(case: &Case, target: Peg) -> Self {
        let mut goal = case.place.clone();
        goal[..case.n as usize].fill(target.0);
        Puzzle {
            start: Board::new(case.order.len(), &case.place),
            goal: Board::new(case.order.len(), &goal),
            target,
            fewest: fewest_moves(case.n),
            connected: |_, _| true,
        }
    }
}

/// Every legal position of `n` disks on three pegs, as the peg of each disk, smallest first.
pub fn positions(n: u32) -> impl Iterator<Item = Vec<u8>> {
    let digits = move |number: u32| (0..n).map(move |disk| (number / 3u32.pow(disk) % 3) as u8);
    (0..3u32.pow(n)).map(move |number| digits(number).collect())
}
