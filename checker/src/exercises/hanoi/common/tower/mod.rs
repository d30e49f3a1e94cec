//! What the iterative and the recursive solver share: six checks, and how evidence is gathered.

pub(crate) mod mistakes;

use super::solver::{self, FINAL_STATE, LEGAL_MOVES, MOVE_COUNT, Solver};
use crate::calls::forest::CallForest;
use crate::calls::profile::{Profile, Profiles};
use crate::exercises::answer::Answer;
use crate::exercises::contract::{Assessment, Contract, Failure, Series};
use crate::exercises::findings::{Check, Findings};
use crate::exercises::hanoi::referee::Game;
use crate::exercises::mistake::Mistake;
use crate::exercises::puzzle::{Peg, Puzzles};
use crate::exercises::recursion::UNSEEN;
use crate::program::protocol::{Case, Delivery, End, Refusals};
use crate::program::run::Run;
use mistakes::Observations;

const RECURSION_DEPTH: Check = Check("recursion-depth");
const MEMORY: Check = Check("memory");
const ZERO_DISKS: Check = Check("zero-disks");

pub(crate) const CHECKS: &[Check] = &[
    LEGAL_MOVES,
    FINAL_STATE,
    MOVE_COUNT,
    RECURSION_DEPTH,
    MEMORY,
    ZERO_DISKS,
];

/// Every tower up to this size is solved in full.
pub(crate) const MOST_DISKS: u32 = 12;

/// From A to C, with B to spare.
pub(crate) const ROLES: [Peg; 3] = [Peg(0), Peg(2), Peg(1)];

/// Only the start of this tower is played, under a small limit on the heap.
const LARGE: u32 = 30;

/// This tower is played for more moves than 16 bits can count.
const LONG: u32 = 17;
const LONG_MOVES: u64 = 66_000;

/// The digest of those moves on the shortest way. It spares the referee from replaying them.
const LONG_DIGEST: &str = "17746013208769183986";

/// The contract of a solver of the usual puzzle.
pub(crate) struct UsualPuzzle {
    pub(crate) solver: &'static dyn Solver,
    /// Judges whether it is a loop, or a recursion, as it should be.
    pub(crate) calls: fn(&dyn Answer) -> Option<Mistake>,
}

impl Contract for UsualPuzzle {
    fn series(&self) -> Vec<Series> {
        let [empty, mut large, mut long] = [0, LARGE, LONG].map(|n| self.solver.demonstration(n));
        // More than the largest tower that is solved in full takes in all.
        large.budget.max_moves = 5000;
        large.budget.max_heap = 8 << 20;
        // Filling the heap a move at a time must be able to finish first, on a slow machine too.
        large.budget.timeout = 3000;
        (long.budget.max_moves, long.mode.delivery) = (LONG_MOVES, Delivery::Digest);
        vec![
            Series::core(solver::CHECKS, self.solver.cases()),
            Series::edge(&[ZERO_DISKS], vec![empty]),
            Series::edge(&[MEMORY], vec![large, long]),
        ]
    }

    fn assess(&self, run: &Run) -> Assessment {
        let game = || solver::replay(self.solver, run);
        Assessment::kept_if(match run.case.input.n {
            0 => mistakes::no_disks(&game()).is_none(),
            1..=MOST_DISKS => return solver::assess(&game()),
            _ if run.case.mode.delivery == Delivery::Digest => {
                run.end == End::OutOfMoves && run.values().all(|it| it == LONG_DIGEST)
            }
            _ => {
                let game = game();
                mistakes::large_tower(&game).is_none() && mistakes::strays(&game, ROLES).is_none()
            }
        })
    }

    fn explain(&self, failure: Failure, answer: &dyn Answer, found: &mut Findings) {
        match (failure.checks, failure.broken.as_ref()) {
            ([ZERO_DISKS], Some(run)) => {
                found.record(
                    ZERO_DISKS,
                    mistakes::no_disks(&solver::replay(self.solver, run)),
                );
            }
            ([MEMORY], Some(run)) => {
                let in_full = (run.case.mode.delivery == Delivery::Digest).then(|| {
                    answer.run_one(run.case.with(|it| it.mode.delivery = Delivery::Batched))
                });
                let game = solver::replay(self.solver, in_full.flatten().as_ref().unwrap_or(run));
                // An answer that takes the shortest way with small towers has no reason to leave it here.
                let strays =
                    || mistakes::strays(&game, ROLES).filter(|_| !found.has_failed(MOVE_COUNT));
                found.record(MEMORY, mistakes::large_tower(&game).or_else(strays));
            }
            _ => solver::explain(self.solver, failure, answer, found),
        }
    }

    fn conclude(&self, answer: &dyn Answer, found: &mut Findings) {
        found.summary =
            format!("Solved for 1 to {MOST_DISKS} disks. The fewest moves are 2^N - 1.");
        if answer.forest().is_some_and(|it| it.is_blind()) {
            found.summary += UNSEEN;
        }
        found.record(RECURSION_DEPTH, (self.calls)(answer));
        // Moves that are played from a list hide the recursion that made the list.
        found.failed.sort_by_key(|(check, mistake)| {
            let told_as = if mistakes::is_stored_moves(mistake) {
                MOVE_COUNT
            } else {
                *check
            };
            CHECKS.iter().position(|&it| it == told_as)
        });
    }

    fn first_wrong_event(&self, run: &Run) -> Option<usize> {
        solver::first_wrong_event(self.solver, run)
    }

    fn case_of(&self, arguments: &[&str]) -> Option<Case> {
        let (n, pegs) = arguments.split_first()?;
        let order: Vec<u8> = pegs
            .iter()
            .map(|it| Some("ABC".find(it)? as u8))
            .collect::<Option<_>>()?;
        let n = n
            .parse()
            .ok()
            .filter(|&n| n <= MOST_DISKS && order.len() == 3)?;
        Some(Case::tower(n, &order))
    }

    fn puzzles(&self) -> Option<&dyn Puzzles> {
        Some(self.solver)
    }
}

/// The profile of each tower that is solved in full, after its disks.
pub(crate) fn profiles(forest: &CallForest) -> Vec<(i128, Profile)> {
    let profiles = Profiles::of(forest);
    let first = |n| {
        forest
            .trees()
            .iter()
            .find(|it| it.case.input.n == n && it.returned)
    };
    Vec::from_iter((1..=MOST_DISKS).filter_map(|n| Some((n.into(), profiles.of_case(first(n)?)))))
}

/// Runs a failed answer again on towers of up to `disks` disks, to tell its mistake from others
/// that look the same at first.
pub(crate) fn observe<'a>(
    solver: &dyn Solver,
    answer: &dyn Answer,
    failed: &'a Game,
    roles: [Peg; 3],
    disks: u32,
) -> Observations<'a> {
    let plan = |case: Case| case.with(|it| it.mode.refusals = Refusals::Hidden);
    Observations {
        failed,
        roles,
        games: small_towers(solver, answer, failed, disks, |case| case),
        plans: small_towers(solver, answer, failed, disks, plan),
        stocked: Vec::new(),
    }
}

/// Plays towers of up to `disks` disks, each as `adapt` makes it, without waiting for a known hang.
pub(crate) fn small_towers(
    solver: &dyn Solver,
    answer: &dyn Answer,
    failed: &Game,
    disks: u32,
    adapt: fn(Case) -> Case,
) -> Vec<Game> {
    let sizes = (1..=disks).take_while(|&n| n < failed.case.input.n || !is_slow(failed));
    let cases = sizes.map(|n| adapt(Case::tower(n, &failed.case.input.order).with_short_timeout()));
    let mut games = Vec::new();
    for game in solver::games(solver, answer, cases.collect()) {
        games.push(game);
        if games.last().is_some_and(is_slow) {
            break;
        }
    }
    games
}

/// Whether a game ended by using up a limit that takes a noticeable time to reach.
fn is_slow(game: &Game) -> bool {
    match game.end {
        End::StackOverflow | End::OutOfMemory | End::Overdue => true,
        // Asking for refused moves over and over is stopped by their number, at once.
        End::Stalled => !game.is_stuck_asking(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::hanoi::referee::shortest_way;
    use crate::program::protocol::digest;

    #[test]
    fn the_long_digest_is_that_of_the_shortest_way() {
        let moves = shortest_way(LONG, ROLES).take(LONG_MOVES as usize);
        let worked_out = moves.fold(0, |before, (from, to)| digest(before, from.0, to.0));
        assert_eq!(worked_out.to_string(), LONG_DIGEST);
    }
}
