//! One whole case, as the referee saw it.

use super::sets::Sets;
use super::steps::{Referee, Ruling, Step};
use crate::exercises::puzzle::{Board, Peg, Puzzle};
use crate::program::protocol::{Case, End, Event, Reply, StackId};
use crate::program::run::Run;
use crate::program::run::panic::Panic;

/// A case with every step ruled on.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    /// What was run.
    pub(crate) case: Case,
    /// What it had to achieve.
    pub(crate) puzzle: Puzzle,
    /// Every move and every attempt, in order.
    pub(crate) steps: Vec<Step>,
    /// The number of legal moves.
    pub(crate) moves: u64,
    /// The greatest call depth at any step.
    pub(crate) depth: u32,
    /// The disks on the pegs at the end. It means nothing after a foul.
    pub(crate) board: Board,
    /// How the run ended.
    pub(crate) end: End,
    /// What the function returned, if it did.
    pub(crate) reply: Option<Reply>,
    /// What it all comes to.
    pub(crate) outcome: Outcome,
}

/// What a game comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    /// Legal moves reached the goal, and the function returned `Ok` with those same stacks.
    Solved,
    /// The step with this index broke a rule.
    Foul(usize),
    /// The step with this index was refused, and the answer passed the error on or panicked.
    Refused(usize),
    /// The function returned an error that `move_disk` did not just give it.
    GaveUp,
    /// The function returned `Ok`, with the disks short of the goal.
    Unsolved,
    /// The function returned `Ok` with no move made on this puzzle, having set up one with this
    /// many disks in its place.
    WrongSetUp(u32),
    /// The moves reached the goal, but the stacks handed back are not the ones that were played on.
    OtherStacks,
    /// The function did not return.
    CutShort,
}

impl Game {
    /// Rules on a run.
    pub(crate) fn replay(run: &Run, puzzle: Puzzle) -> Self {
        let sets = Sets::of(run);
        let mut referee = Referee::new(&puzzle, sets.counting());
        let steps: Vec<Step> = run
            .events
            .iter()
            .filter_map(|event| referee.see(event))
            .collect();
        let board = referee.board();
        let moved = |step: &&Step| matches!(step.ruling, Ruling::Moved(_));
        let depth = steps.iter().map(|step| step.caller.depth).max();
        Game {
            moves: steps.iter().filter(moved).count() as u64,
            depth: depth.unwrap_or(0).into(),
            outcome: outcome(run, &puzzle, &sets, &steps, board),
            reply: run.reply(),
            case: run.case.clone(),
            end: run.end.clone(),
            puzzle,
            steps,
            board,
        }
    }

    /// Whether it was solved in the fewest moves.
    pub(crate) fn is_perfect(&self) -> bool {
        self.outcome == Outcome::Solved && self.moves == self.puzzle.fewest
    }

    /// Whether its last thousand steps were all refused.
    pub(crate) fn is_stuck_asking(&self) -> bool {
        let last = self.steps.last_chunk::<1000>();
        last.is_some_and(|steps| steps.iter().all(|step| step.ruling == Ruling::Refused))
    }

    /// The legal moves, each with the index of its step and its disk.
    pub(crate) fn legal_moves(&self) -> impl Iterator<Item = (usize, &Step, u32)> {
        let steps = self.steps.iter().enumerate();
        steps.filter_map(|(index, step)| match step.ruling {
            Ruling::Moved(disk) => Some((index, step, disk)),
            _ => None,
        })
    }

    /// The position just before the step with this index, and the number that its move would have.
    pub(crate) fn before(&self, index: usize) -> (Board, u64) {
        let (mut board, mut number) = (self.puzzle.start, 1);
        for (_, step, disk) in self.legal_moves().take_while(|&(at, ..)| at < index) {
            board.take(step.from, disk);
            board.put(step.to, disk);
            number += 1;
        }
        (board, number)
    }

    /// The pegs of every step, whatever its ruling.
    pub(crate) fn attempts(&self) -> Vec<(Peg, Peg)> {
        self.steps.iter().map(|step| (step.from, step.to)).collect()
    }
}

impl Referee {
    /// A referee for the set of pegs that counts in `run`.
    pub(crate) fn of(run: &Run, puzzle: &Puzzle) -> Self {
        Referee::new(puzzle, Sets::of(run).counting())
    }
}

fn handed_back(run: &Run) -> impl Iterator<Item = (StackId, &[u32])> {
    let last = run.events.iter().rev().take(Board::MAX_PEGS + 1);
    last.filter_map(|event| match event {
        Event::HandedBack { stack, disks } => Some((*stack, disks.as_slice())),
        _ => None,
    })
}

pub(super) fn outcome(
    run: &Run,
    puzzle: &Puzzle,
    sets: &Sets,
    steps: &[Step],
    board: Board,
) -> Outcome {
    let is_foul = |step: &Step| matches!(step.ruling, Ruling::Foul(_));
    if let Some(index) = steps.iter().position(is_foul) {
        return Outcome::Foul(index);
    }
    let just_refused = steps
        .last()
        .is_some_and(|step| step.ruling == Ruling::Refused);
    let refusal = just_refused.then(|| Outcome::Refused(steps.len() - 1));
    match (&run.end, run.reply()) {
        (End::Returned, Some(Reply::Ok)) if board != puzzle.goal => {
            let mistaken = wrong_set_up(run, sets).filter(|_| steps.is_empty());
            mistaken.map_or(Outcome::Unsolved, Outcome::WrongSetUp)
        }
        (End::Returned, Some(Reply::Ok)) if agree(run, sets.counting(), board) => Outcome::Solved,
        (End::Returned, Some(Reply::Ok)) => Outcome::OtherStacks,
        (End::Returned, _) => refusal.unwrap_or(Outcome::GaveUp),
        // Any other panic is plainly about something else than the move before it.
        (end, _) if matches!(Panic::of(end), Some(Panic::Assertion | Panic::Other)) => {
            refusal.unwrap_or(Outcome::CutShort)
        }
        _ => Outcome::CutShort,
    }
}

/// The number of disks on the set that was handed back, if it is not the number asked for.
fn wrong_set_up(run: &Run, sets: &Sets) -> Option<u32> {
    let (stack, _) = handed_back(run).next()?;
    sets.size(stack.set)
        .filter(|&disks| disks != run.case.input.n)
}

/// Whether every peg was handed back, in any order, holding what the referee's board says.
/// A stack from another `set_up` may stand in for an empty one.
fn agree(run: &Run, set: u32, board: Board) -> bool {
    board.pegs().all(|peg| {
        handed_back(run).any(|(stack, disks)| {
            stack.peg == peg.0
                && disks == board.disks(peg)
                && (stack.set == set || disks.is_empty())
        })
    })
}
