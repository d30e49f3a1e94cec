//! What the iterative and the recursive solver share: six checks, and how evidence is gathered.

pub(crate) mod mistakes;

use super::solver::{self, FINAL_STATE, LEGAL_MOVES, MOVE_COUNT, Solver};
use crate::exercises::answer::Answer;
use crate::exercises::findings::{Check, Findings, Measured};
use crate::exercises::hanoi::referee::Game;
use crate::exercises::mistake::Mistake;
use crate::exercises::puzzle::Peg;
use crate::program::protocol::{Case, End, Refusals};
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

/// Examines a solver whose pegs come in `order` and play `roles`. `calls` judges its calls.
pub(crate) fn examine(
    solver: &dyn Solver,
    answer: &dyn Answer,
    order: &[u8],
    roles: [Peg; 3],
    calls: fn(&[Measured], &dyn Answer) -> Option<Mistake>,
) -> Option<Findings> {
    let mut found = solver::examine(solver, answer)?;
    if found.fatal.is_some() {
        return Some(found);
    }
    found.summary = format!("Solved for 1 to {MOST_DISKS} disks. The fewest moves are 2^N - 1.");

    let mut large = Case::tower(30, order);
    // More than the largest tower above takes in all.
    large.budget.max_moves = 5000;
    large.budget.max_heap = 8 << 20;
    // Filling the heap a move at a time must be able to finish first, on a slow machine too.
    large.budget.timeout = 3000;
    let mut games = solver::games(solver, answer, vec![Case::tower(0, order), large]);
    let (Some(empty), Some(large)) = (games.next(), games.next()) else {
        return Some(found);
    };

    drop(games);

    // An answer that takes the shortest way with small towers has no reason to leave it here.
    let judge = |game: &Game| {
        let strays = || mistakes::strays(game, roles).filter(|_| found.failed.is_empty());
        mistakes::large_tower(game).or_else(strays)
    };
    let long = || long_game(solver, answer, order).as_ref().and_then(judge);
    let mut results = [
        (RECURSION_DEPTH, calls(&found.measured, answer)),
        (MEMORY, judge(&large).or_else(long)),
        (ZERO_DISKS, mistakes::no_disks(&empty)),
    ];
    // Moves that are played from a list hide the recursion that made the list.
    if results[1].1.as_ref().is_some_and(mistakes::is_stored_moves) {
        results.swap(0, 1);
    }
    for (check, mistake) in results {
        found.record(check, mistake);
    }
    Some(found)
}

/// A game of more moves than 16 bits can count. It would make every check half as slow again, so
/// only code that could have such a count plays it.
fn long_game(solver: &dyn Solver, answer: &dyn Answer, order: &[u8]) -> Option<Game> {
    let is_wanted = answer.forest()?.may_count_narrowly;
    let case = is_wanted.then(|| Case::tower(17, order).with(|it| it.budget.max_moves = 70_000))?;
    solver::games(solver, answer, vec![case]).next()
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
