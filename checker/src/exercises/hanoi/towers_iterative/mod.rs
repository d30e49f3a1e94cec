//! Exercise 2: `towers_iterative`, which sets up its own pegs.

pub(crate) mod mistakes;
mod recursion;

use super::common::solver::Solver;
use super::common::tower::{self, ROLES, UsualPuzzle};
use super::referee::Game;
use crate::exercises::answer::Answer;
use crate::exercises::hanoi::common::listing::{BuiltIn, Dependencies};
use crate::exercises::mistake::Mistake;
use crate::exercises::puzzle::{Puzzle, Puzzles};
use crate::program::protocol::Case;

const ORDER: [u8; 3] = [0, 1, 2];

pub(crate) const EXERCISE: BuiltIn = BuiltIn {
    name: "towers_iterative",
    signature: "pub fn towers_iterative(n: u32) -> Result<[Stack<Peg>; 3], MoveError>",
    driver: "match answer(trial.n()) {
             Ok(pegs) => trial.finish(&pegs, Ok(())),
             Err(error) => trial.finish::<Peg>(&[], Err(error)),
         }",
    imports: Dependencies::MoveDisk,
    checks: tower::CHECKS,
    mistakes: &[tower::mistakes::KINDS, mistakes::KINDS],
    contract: &UsualPuzzle {
        solver: &TowersIterative,
        calls: recursion::judge,
    },
};

struct TowersIterative;

impl Puzzles for TowersIterative {
    fn demonstration(&self, n: u32) -> Case {
        Case::tower(n, &ORDER)
    }

    fn puzzle(&self, case: &Case) -> Puzzle {
        Puzzle::new(case, ROLES[1])
    }
}

impl Solver for TowersIterative {
    fn cases(&self) -> Vec<Case> {
        let sizes = 1..=tower::MOST_DISKS;
        sizes.map(|n| Case::tower(n, &ORDER)).collect()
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
