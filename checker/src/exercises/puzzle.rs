//! The puzzle that an exercise may offer to be watched.
//!
//! The rest of the Tower of Hanoi is in `hanoi`. These types are here because `Contract` names them.

use std::fmt;

use crate::program::protocol::Case;

/// The puzzles of one exercise.
pub(crate) trait Puzzles: Sync {
    /// A case of `n` disks to watch. `n` is at most 30.
    fn demonstration(&self, n: u32) -> Case;

    /// What a case asks for.
    fn puzzle(&self, case: &Case) -> Puzzle;

    /// The fewest moves of a demonstration with any number of disks, if that fits in a `u128`.
    fn fewest_moves(&self, n: u32) -> Option<u128> {
        u128::MAX
            .checked_shr(u128::BITS.checked_sub(n)?)
            .or(Some(0))
    }
}

/// What an answer is asked to do in one case.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Puzzle {
    /// The position at the start.
    pub(crate) start: Board,
    /// The position that solves it.
    pub(crate) goal: Board,
    /// The peg that the disks must reach.
    pub(crate) target: Peg,
    /// The length of the shortest solution.
    pub(crate) fewest: u64,
    /// Whether a disk may go straight from the one peg to the other.
    pub(crate) connected: fn(Peg, Peg) -> bool,
}

/// A peg, by its label: 0 is A.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Peg(pub u8);

impl Peg {
    /// The peg's place in a list of pegs.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", char::from(b'A' + self.0 % 26))
    }
}

/// A legal position of up to 63 disks on up to four pegs.
///
/// On a legal peg the disks are in order, so it is enough to know which they are: a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    bits: [u64; Board::MAX_PEGS],
    pegs: u8,
}

impl Board {
    /// The most pegs that a board can have.
    pub(crate) const MAX_PEGS: usize = 4;

    /// A board with disk `d` on the peg `place[d - 1]`.
    pub(crate) fn new(pegs: usize, place: &[u8]) -> Self {
        let mut board = Board {
            bits: [0; Board::MAX_PEGS],
            pegs: pegs as u8,
        };
        for (disk, &peg) in (1..).zip(place) {
            board.put(Peg(peg), disk);
        }
        board
    }

    /// The pegs, from A.
    pub(crate) fn pegs(&self) -> impl Iterator<Item = Peg> + use<> {
        (0..self.pegs).map(Peg)
    }

    /// Whether the board has this peg.
    pub(crate) fn has(&self, peg: Peg) -> bool {
        peg.0 < self.pegs
    }

    /// The top disk of a peg.
    pub(crate) fn top(&self, peg: Peg) -> Option<u32> {
        match self.bits(peg) {
            0 => None,
            bits => Some(bits.trailing_zeros() + 1),
        }
    }

    /// The disks of a peg, from the bottom up.
    pub(crate) fn disks(&self, peg: Peg) -> Vec<u32> {
        let largest = u64::BITS - self.bits(peg).leading_zeros();
        let sizes = (1..=largest).rev();
        sizes
            .filter(|&disk| self.bits(peg) & bit(disk) != 0)
            .collect()
    }

    /// The disks of every peg, from the bottom up.
    pub(crate) fn stacks(&self) -> Vec<Vec<u32>> {
        self.pegs().map(|peg| self.disks(peg)).collect()
    }

    /// The disk that a move would carry, or the rule that forbids the move.
    pub(crate) fn allows(&self, from: Peg, to: Peg) -> Result<u32, Obstacle> {
        let disk = self.top(from).ok_or(Obstacle::EmptySource)?;
        match self.top(to) {
            Some(below) if below < disk => Err(Obstacle::Smaller { disk, below }),
            _ => Ok(disk),
        }
    }

    /// Makes a move, if the rules allow it, and gives the disk that moved.
    pub(crate) fn make(&mut self, from: Peg, to: Peg) -> Result<u32, Obstacle> {
        let disk = self.allows(from, to)?;
        self.take(from, disk);
        self.put(to, disk);
        Ok(disk)
    }

    pub(crate) fn bits(&self, peg: Peg) -> u64 {
        self.bits[peg.index()]
    }

    pub(crate) fn put(&mut self, peg: Peg, disk: u32) {
        self.bits[peg.index()] |= bit(disk);
    }

    pub(crate) fn take(&mut self, peg: Peg, disk: u32) {
        self.bits[peg.index()] &= !bit(disk);
    }
}

pub(crate) fn bit(disk: u32) -> u64 {
    1 << (disk - 1)
}

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Obstacle {
    /// The source has no disk.
    EmptySource,
    /// The disk would land on a smaller one.
    Smaller {
        /// The disk that would move.
        disk: u32,
        /// The disk that it would land on.
        below: u32,
    },
}

/// Every legal position of `n` disks on three pegs, as the peg of each disk, smallest first.
pub(crate) fn positions(n: u32) -> impl Iterator<Item = Vec<u8>> {
    let digits = move |number: u32| (0..n).map(move |disk| (number / 3u32.pow(disk) % 3) as u8);
    (0..3u32.pow(n)).map(move |number| digits(number).collect())
}
