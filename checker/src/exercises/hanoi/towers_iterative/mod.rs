//! Exercise 2: `towers_iterative`, which sets up its own pegs.

pub(crate) mod mistakes;
mod recursion;

use super::common::solver::{self, Solver};
use super::common::tower;
use super::referee::Game;
use crate::exercises::answer::Answer;
use crate::exercises::findings::{Check, Findings};
use crate::exercises::kind::Kind;
use crate::exercises::mistake::{Mistake, MistakeKind};
use crate::exercises::puzzle::{Peg, Puzzle};
use crate::program::protocol::Case;
use crate::program::run::Run;

const ORDER: [u8; 3] = [0, 1, 2];

/// From A to C, with B to spare.
const ROLES: [Peg; 3] = [Peg(0), Peg(2), Peg(1)];

pub(crate) struct TowersIterative;

impl Kind for TowersIterative {
    fn name(&self) -> &'static str {
        "towers_iterative"
    }

    fn signature(&self) -> &'static str {
        "pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError>"
    }

    fn driver(&self) -> &'static str {
        "match answer(trial.n()) {
             Ok(pegs) => trial.finish(&pegs, Ok(())),
             Err(error) => trial.finish::<Peg>(&[], Err(error)),
         }"
    }

    fn checks(&self) -> &'static [Check] {
        tower::CHECKS
    }

    fn mistakes(&self) -> Vec<MistakeKind> {
        [tower::mistakes::KINDS, mistakes::KINDS].concat()
    }

    fn uses_move_disk(&self) -> bool {
        true
    }

    fn accepts(&self, run: Run) -> bool {
        solver::accepts(self, run)
    }

    fn first_wrong_event(&self, run: Run) -> Option<usize> {
        solver::first_wrong_event(self, run)
    }

    fn examine(&self, answer: &dyn Answer) -> Option<Findings> {
        tower::examine(self, answer, &ORDER, ROLES, recursion::judge)
    }

    fn puzzle_of(&self, case: &Case) -> Option<Puzzle> {
        Some(self.puzzle(case))
    }

    fn demonstration(&self, n: u32) -> Option<(Case, Puzzle)> {
        Some(self.with_puzzle(Case::tower(n, &ORDER)))
    }
}

impl Solver for TowersIterative {
    fn cases(&self) -> Vec<Case> {
        let sizes = 1..=tower::MOST_DISKS;
        sizes.map(|n| Case::tower(n, &ORDER)).collect()
    }

    fn puzzle(&self, case: &Case) -> Puzzle {
        Puzzle::new(case, ROLES[1])
    }

    fn diagnose(&self, failed: &Game, answer: &dyn Answer) -> Option<Mistake> {
        // Three odd towers and three even ones.
        let seen = tower::observe(self, answer, failed, ROLES, 6);
        tower::mistakes::diagnose(&seen, answer).or_else(|| mistakes::diagnose(&seen, answer))
    }

    fn detour(&self, game: &Game, _answer: &dyn Answer) -> Mistake {
        tower::mistakes::extra_moves(game, ROLES)
    }
}
