//! Exercise 7: `any_position`, tried on every position of up to six disks.

mod distances;
mod mistakes;

use super::common::outcome;
use super::common::solver::{self, Solver, Solving};
use super::referee::{Game, Outcome};
use crate::exercises::answer::Answer;
use crate::exercises::hanoi::common::listing::{BuiltIn, Dependencies};
use crate::exercises::mistake::Mistake;
use crate::exercises::puzzle::{Peg, Puzzle, Puzzles, positions};
use crate::program::protocol::Case;
use distances::{Distances, TARGET};

const MOST_DISKS: u32 = 6;

/// The pegs of a demonstration's disks, from the largest down, over and over.
const SCATTERED: [u8; 5] = [0, 1, 2, 0, 2];

pub(crate) const EXERCISE: BuiltIn = BuiltIn {
    name: "any_position",
    signature: "pub fn any_position(place: &[Peg], pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError>",
    driver: "let mut pegs = trial.pegs();
         let result = answer(&trial.place(), &mut pegs);
         trial.finish(&pegs, result);",
    imports: Dependencies::MoveDisk,
    checks: solver::CHECKS,
    mistakes: &[mistakes::KINDS],
    contract: &Solving {
        solver: &AnyPosition,
        summary: || {
            format!(
                "Solved from every position of 1 to {MOST_DISKS} disks. The table is for a tower on A."
            )
        },
    },
};

struct AnyPosition;

impl Puzzles for AnyPosition {
    fn demonstration(&self, n: u32) -> Case {
        let mut place: Vec<u8> = scattered().take(n as usize).collect();
        place.reverse();
        Case::position(place)
    }

    fn puzzle(&self, case: &Case) -> Puzzle {
        let largest_first = case.input.place.iter().rev().copied();
        let fewest = distances::without_search(case.input.n, largest_first);
        Puzzle {
            fewest: fewest
                .and_then(|it| it.try_into().ok())
                .expect("a board holds at most 63 disks"),
            ..Puzzle::new(case, TARGET)
        }
    }

    fn fewest_moves(&self, n: u32) -> Option<u128> {
        distances::without_search(n, scattered())
    }
}

impl Solver for AnyPosition {
    fn cases(&self) -> Vec<Case> {
        let all = (1..=MOST_DISKS).flat_map(positions);
        all.map(Case::position).collect()
    }

    fn diagnose(&self, failed: &Game, answer: &dyn Answer) -> Option<Mistake> {
        if failed.outcome == Outcome::Solved {
            return None;
        }
        let mistake = mistakes::misread_place(self, failed, answer);
        let mistake = mistake.unwrap_or_else(|| outcome::by_outcome(failed));
        Some(mistake.in_setting(&setting(&failed.case)))
    }

    fn detour(&self, game: &Game, _answer: &dyn Answer) -> Mistake {
        mistakes::detour(&Distances::search(game.case.input.n), game)
            .in_setting(&setting(&game.case))
    }
}

fn scattered() -> impl Iterator<Item = u8> {
    SCATTERED.into_iter().cycle()
}

fn setting(case: &Case) -> String {
    let pegs: Vec<String> = case
        .input
        .place
        .iter()
        .map(|&peg| Peg(peg).to_string())
        .collect();
    format!("Here `place` is [{}].", pegs.join(", "))
}
