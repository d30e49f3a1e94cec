//! The three checks of every exercise that solves a puzzle by moving disks.

use super::outcome;
use crate::exercises::answer::Answer;
use crate::exercises::contract::{Assessment, Contract, Failure, Promise, Series};
use crate::exercises::findings::{Check, Findings, Measured};
use crate::exercises::hanoi::referee::{Game, Outcome, Referee};
use crate::exercises::mistake::Mistake;
use crate::exercises::puzzle::Puzzles;
use crate::program::protocol::{Case, End, Event};
use crate::program::run::Run;
use crate::system::text::count;

/// Every move takes one top disk to an empty peg or a larger disk.
pub(crate) const LEGAL_MOVES: Check = Check("legal-moves");
/// The disks end on the target, and the stacks handed back agree with the moves seen.
pub(crate) const FINAL_STATE: Check = Check("final-state");
/// No shorter solution exists.
pub(crate) const MOVE_COUNT: Check = Check("move-count");

pub(crate) const CHECKS: &[Check] = &[LEGAL_MOVES, FINAL_STATE, MOVE_COUNT];

/// What sets one solving exercise apart from the others.
pub(crate) trait Solver: Puzzles {
    /// The cases, fewest disks first. The first case of each size is the one that is measured.
    fn cases(&self) -> Vec<Case>;

    /// Names the mistake of an answer that leaves some case unsolved, if it is a known one.
    /// `failed` is its first game that is not perfect.
    fn diagnose(&self, failed: &Game, answer: &dyn Answer) -> Option<Mistake>;

    /// Explains a game that is solved in too many moves.
    fn detour(&self, game: &Game, _answer: &dyn Answer) -> Mistake {
        outcome::by_outcome(game)
    }
}

/// Towers of 1 to `most` disks with the pegs in the `usual` order. Those of up to `varied` disks
/// come a second time, with the pegs in the `other` order.
pub(crate) fn towers(most: u32, usual: &[u8], varied: u32, other: &[u8]) -> Vec<Case> {
    let mut cases = Vec::new();
    for n in 1..=most {
        cases.push(Case::tower(n, usual));
        cases.extend((n <= varied).then(|| Case::tower(n, other)));
    }
    cases
}

/// Runs cases, and has the referee rule on each.
pub(crate) fn games<'a>(
    solver: &'a dyn Solver,
    answer: &'a dyn Answer,
    cases: Vec<Case>,
) -> impl Iterator<Item = Game> + 'a {
    answer.run(cases).map(|run| replay(solver, &run))
}

pub(crate) fn replay(solver: &dyn Solver, run: &Run) -> Game {
    Game::replay(run, solver.puzzle(&run.case))
}

/// The contract of an exercise that has just these three checks.
pub(crate) struct Solving {
    pub(crate) solver: &'static dyn Solver,
    /// What a pass proves.
    pub(crate) summary: fn() -> String,
}

impl Contract for Solving {
    fn series(&self) -> Vec<Series> {
        vec![Series::core(CHECKS, self.solver.cases())]
    }

    fn assess(&self, run: &Run) -> Assessment {
        assess(&replay(self.solver, run))
    }

    fn explain(&self, failure: Failure, answer: &dyn Answer, found: &mut Findings) {
        explain(self.solver, failure, answer, found);
    }

    fn conclude(&self, _: &dyn Answer, found: &mut Findings) {
        found.summary = (self.summary)();
    }

    fn first_wrong_event(&self, run: &Run) -> Option<usize> {
        first_wrong_event(self.solver, run)
    }

    fn puzzles(&self) -> Option<&dyn Puzzles> {
        Some(self.solver)
    }
}

/// The promise is to solve the puzzle. A detour is a blemish.
pub(crate) fn assess(game: &Game) -> Assessment {
    Assessment {
        promise: match game.outcome {
            _ if game.is_perfect() => Promise::Kept,
            Outcome::Solved => Promise::Blemished,
            _ => Promise::Broken,
        },
        measured: (game.end == End::Returned).then_some(Measured {
            n: game.case.input.n,
            moves: game.moves,
            fewest: game.puzzle.fewest,
            depth: game.depth,
        }),
    }
}

/// The event of the first step that leaves the shortest way. If the moves stop short, it is the reply.
pub(crate) fn first_wrong_event(solver: &dyn Solver, run: &Run) -> Option<usize> {
    let puzzle = solver.puzzle(&run.case);
    let mut referee = Referee::of(run, &puzzle);
    let steps = run
        .events
        .iter()
        .enumerate()
        .filter(|(_, event)| referee.see(event).is_some());
    let steps: Vec<usize> = steps.map(|(index, _)| index).collect();
    if steps.is_empty() && run.events.iter().any(Event::is_action) {
        // Its moves were made on other pegs than the puzzle's.
        return run
            .events
            .iter()
            .position(|event| matches!(event, Event::SetUp { .. }));
    }
    let (events, has_returned) = (run.events.len(), run.end == End::Returned);
    let game = Game::replay(run, puzzle);
    match game.parting() {
        Some(parting) => Some(
            steps
                .get(parting.step)
                .copied()
                .unwrap_or(events - usize::from(has_returned)),
        ),
        // The moves are right, and what is handed back is not.
        None if game.moves == puzzle.fewest && has_returned => events.checked_sub(2),
        None => None,
    }
}

/// Records which of the three checks fail, and why.
pub(crate) fn explain(
    solver: &dyn Solver,
    failure: Failure,
    answer: &dyn Answer,
    found: &mut Findings,
) {
    let [detour, broken] =
        [failure.blemished, failure.broken].map(|run| Some(replay(solver, &run?)));
    let Some(broken) = broken else {
        return found.record(MOVE_COUNT, detour.map(|game| solver.detour(&game, answer)));
    };
    answer.announce_failure();
    let known = solver.diagnose(detour.as_ref().unwrap_or(&broken), answer);
    let mistake = known.unwrap_or_else(|| match detour {
        None => outcome::by_outcome(&broken),
        Some(game) => {
            let disks = count(broken.case.input.n, "disk");
            let worse = match broken.end {
                End::OutOfMoves => "there are so many moves that the checker stopped your function",
                _ => "the puzzle is not solved at all",
            };
            solver
                .detour(&game, answer)
                .and_paragraph(&format!("With {disks}, {worse}."))
        }
    });
    if let Outcome::Foul(_) | Outcome::Refused(_) | Outcome::GaveUp = broken.outcome {
        found.record_fatal(LEGAL_MOVES, mistake.clone());
    }
    found.record_fatal(FINAL_STATE, mistake);
}
