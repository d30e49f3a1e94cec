//! Finds where a game leaves the shortest way, whatever the puzzle.

use std::collections::{HashMap, VecDeque};
use std::iter;

use super::game::Game;
use super::steps::Ruling;
use crate::exercises::puzzle::{Board, Peg, Puzzle};

/// A puzzle with more positions than this is not searched.
const MOST_POSITIONS: usize = 4096;

/// The place from which a game can no longer be solved in the fewest moves.
pub(crate) struct Parting {
    /// The index of the first wrong step. It is past the last if the game just stops.
    pub(crate) step: usize,
    /// The number that its move would have.
    pub(crate) number: u64,
    /// A shortest way on from there.
    pub(crate) expected: Vec<(Peg, Peg)>,
}

impl Game {
    /// Gives `None` if the moves are right, or if the puzzle is too large.
    pub(crate) fn parting(&self) -> Option<Parting> {
        let distances = distances(&self.puzzle)?;
        let is_nearer = |next: &Board, board: &Board| distances.get(next) < distances.get(board);
        let (mut board, mut number, mut step) = (self.puzzle.start, 1, 0);
        for (index, made) in self.steps.iter().enumerate() {
            let mut next = board;
            match made.ruling {
                Ruling::Refused => continue,
                Ruling::Moved(_)
                    if next.make(made.from, made.to).is_ok() && is_nearer(&next, &board) => {}
                _ => break,
            }
            (board, number, step) = (next, number + 1, index + 1);
        }
        // A refusal that is followed by the reverse move was only a try.
        if let [tried, next, ..] = self.steps[step..]
            && tried.ruling == Ruling::Refused
            && (tried.from, tried.to) == (next.to, next.from)
        {
            step += 1;
        }

        let expected: Vec<_> = iter::from_fn(|| {
            let (pegs, next) =
                moves(&self.puzzle, board).find(|(_, next)| is_nearer(next, &board))?;
            board = next;
            Some(pegs)
        })
        .collect();
        let is_right = expected.is_empty() && step == self.steps.len();
        (!is_right).then_some(Parting {
            step,
            number,
            expected,
        })
    }
}

/// The fewest moves from each position to the goal. Every move can be undone.
fn distances(puzzle: &Puzzle) -> Option<HashMap<Board, u32>> {
    let disks = puzzle.start.stacks().concat().len() as u32;
    let positions = puzzle.start.pegs().count().checked_pow(disks);
    positions.filter(|&it| it <= MOST_POSITIONS)?;

    let mut distances = HashMap::from([(puzzle.goal, 0)]);
    let mut pending = VecDeque::from([(puzzle.goal, 0)]);
    while let Some((board, distance)) = pending.pop_front() {
        for (_, next) in moves(puzzle, board) {
            distances.entry(next).or_insert_with(|| {
                pending.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    Some(distances)
}

/// Each move that the puzzle allows, with the position after it.
fn moves(puzzle: &Puzzle, board: Board) -> impl Iterator<Item = ((Peg, Peg), Board)> {
    let pairs = board
        .pegs()
        .flat_map(move |from| board.pegs().map(move |to| (from, to)));
    let pairs = pairs.filter(|&(from, to)| from != to && (puzzle.connected)(from, to));
    pairs.filter_map(move |(from, to)| {
        let mut next = board;
        next.make(from, to).ok()?;
        Some(((from, to), next))
    })
}
