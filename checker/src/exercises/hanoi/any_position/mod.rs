//! Exercise 7: `any_position`, tried on every position of up to six disks.

mod distances;
mod mistakes;

use super::common::outcome;
use super::common::solver::{self, Solver};
use super::referee::{Game, Outcome};
use crate::exercises::answer::Answer;
use crate::exercises::findings::{Check, Findings};
use crate::exercises::kind::Kind;
use crate::exercises::mistake::{Mistake, MistakeKind};
use crate::exercises::puzzle::{Peg, Puzzle, positions};
use crate::program::protocol::Case;
use crate::program::run::Run;
use distances::{Distances, TARGET};

const MOST_DISKS: u32 = 6;

/// The pegs of a demonstration's disks, from the largest down, over and over.
const SCATTERED: [u8; 5] = [0, 1, 2, 0, 2];

pub(crate) struct AnyPosition;

impl Kind for AnyPosition {
    fn name(&self) -> &'static str {
        "any_position"
    }

    fn signature(&self) -> &'static str {
        "pub fn any_position(place: &[Peg], pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError>"
    }

    fn driver(&self) -> &'static str {
        "let mut pegs = trial.pegs();
         let result = answer(&trial.place(), &mut pegs);
         trial.finish(&pegs, result);"
    }

    fn checks(&self) -> &'static [Check] {
        solver::CHECKS
    }

    fn mistakes(&self) -> Vec<MistakeKind> {
        mistakes::KINDS.to_vec()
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
        let searched = Searched((0..=MOST_DISKS).map(Distances::search).collect());
        Some(solver::examine(&searched, answer)?.proving(format!(
            "Solved from every position of 1 to {MOST_DISKS} disks. The table is for a tower on A."
        )))
    }

    fn puzzle_of(&self, case: &Case) -> Option<Puzzle> {
        let largest_first = case.input.place.iter().rev().copied();
        let fewest = distances::without_search(case.input.n, largest_first)?;
        Some(Puzzle {
            fewest: fewest.try_into().ok()?,
            ..Puzzle::new(case, TARGET)
        })
    }

    fn demonstration(&self, n: u32) -> Option<(Case, Puzzle)> {
        let mut place: Vec<u8> = scattered().take(n as usize).collect();
        place.reverse();
        let case = Case::position(place);
        let puzzle = self.puzzle_of(&case)?;
        Some((case, puzzle))
    }

    fn fewest_moves(&self, n: u32) -> Option<u128> {
        distances::without_search(n, scattered())
    }
}

/// The exercise, with the distances for 0, 1, 2 and more disks at hand.
struct Searched(Vec<Distances>);

impl Searched {
    fn distances(&self, case: &Case) -> &Distances {
        &self.0[case.input.place.len()]
    }
}

impl Solver for Searched {
    fn cases(&self) -> Vec<Case> {
        let all = (1..=MOST_DISKS).flat_map(positions);
        all.map(Case::position).collect()
    }

    fn puzzle(&self, case: &Case) -> Puzzle {
        Puzzle {
            fewest: self.distances(case).of(&case.input.place),
            ..Puzzle::new(case, TARGET)
        }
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
        mistakes::detour(self.distances(&game.case), game).in_setting(&setting(&game.case))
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
