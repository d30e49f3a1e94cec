//! Exercise 3: `towers_recursive`, which is handed its pegs in any order.

mod deeds;
mod division;
pub(crate) mod mistakes;
pub(crate) mod recipe;

use super::common::outcome::{self, UNSOLVED};
use super::common::solver::Solver;
use super::common::symptom;
use super::common::tower::mistakes::Observations;
use super::common::tower::{self, UsualPuzzle};
use super::referee::Game;
use crate::exercises::answer::Answer;
use crate::exercises::hanoi::common::listing::{BuiltIn, Dependencies};
use crate::exercises::mistake::Mistake;
use crate::exercises::puzzle::{Peg, Puzzle, Puzzles};
use crate::program::protocol::Case;

/// The pegs passed as `from`, `to` and `aux`. The usual order comes first.
const ORDERS: [[u8; 3]; 6] = [
    [0, 2, 1],
    [0, 1, 2],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];
const USUAL: [u8; 3] = ORDERS[0];

/// Towers up to this size are tried in every order.
const IN_EVERY_ORDER: u32 = 6;

pub(crate) const EXERCISE: BuiltIn = BuiltIn {
    name: "towers_recursive",
    signature: "pub fn towers_recursive(n: u32, from: &mut Stack<Peg>, to: &mut Stack<Peg>, \
         aux: &mut Stack<Peg>) -> Result<(), MoveError>",
    driver: "let [mut from, mut to, mut aux] = trial.pegs();
         let result = answer(trial.n(), &mut from, &mut to, &mut aux);
         trial.finish(&[from, to, aux], result);",
    imports: Dependencies::MoveDisk,
    checks: tower::CHECKS,
    mistakes: &[tower::mistakes::KINDS, mistakes::KINDS],
    contract: &UsualPuzzle {
        solver: &TowersRecursive,
        calls: division::judge,
    },
};

struct TowersRecursive;

impl Puzzles for TowersRecursive {
    fn demonstration(&self, n: u32) -> Case {
        Case::tower(n, &USUAL)
    }

    fn puzzle(&self, case: &Case) -> Puzzle {
        Puzzle::new(case, roles(case)[1])
    }
}

impl Solver for TowersRecursive {
    fn cases(&self) -> Vec<Case> {
        let whole_towers = (1..=tower::MOST_DISKS).flat_map(|n| {
            let request = if n <= IN_EVERY_ORDER { 6 } else { 1 };
            ORDERS[..request]
                .iter()
                .map(move |order| Case::tower(n, order))
        });
        // Last, so that they speak only of an answer that is otherwise right.
        let top_parts = (1..=3).map(|n| Case::tower(n + 1, &USUAL).with(|it| it.input.n = n));
        whole_towers.chain(top_parts).collect()
    }

    fn diagnose(&self, failed: &Game, answer: &dyn Answer) -> Option<Mistake> {
        let case = &failed.case;
        if case.input.place.len() > case.input.n as usize {
            let asked = format!(
                "Here `n` is {}, so the largest disk had to stay.",
                case.input.n
            );
            let why = "Only the top `n` disks move. \
                       Does your code go by `n`, or by how many disks a peg holds?";
            return Some(
                symptom::of(failed)
                    .in_setting(&asked)
                    .explained(&UNSOLVED, why),
            );
        }

        if case.input.order != USUAL {
            let [from, to, aux] = roles(case);
            let setting = format!("Here `from` is {from}, `to` is {to} and `aux` is {aux}.");
            let mut mistake = outcome::by_outcome(failed).in_setting(&setting);
            mistake.why.append(
                "The same tower is solved from A to C. Does your code go by the pegs' labels?",
            );
            return Some(mistake);
        }

        let seen = Observations {
            stocked: tower::small_towers(self, answer, failed, 4, |it| deeds::stocked(it.input.n)),
            ..tower::observe(self, answer, failed, roles(case), 4)
        };
        tower::mistakes::diagnose(&seen, answer).or_else(|| mistakes::diagnose(&seen, answer))
    }

    fn detour(&self, game: &Game, _answer: &dyn Answer) -> Mistake {
        tower::mistakes::extra_moves(game, roles(&game.case))
    }
}

fn roles(case: &Case) -> [Peg; 3] {
    [0, 1, 2].map(|role| Peg(case.input.order[role]))
}
