//! Exercise 8: `adjacent_only`, in which every move starts or ends on the middle peg.

use super::common::outcome::{self, EXTRA_MOVES};
use super::common::solver::{self, Solver, Solving};
use super::common::{claims, symptom};
use super::referee::{Foul, Game, Outcome, Ruling};
use crate::exercises::answer::Answer;
use crate::exercises::hanoi::common::listing::{BuiltIn, Dependencies};
use crate::exercises::mistake::{Mistake, mistakes};
use crate::exercises::puzzle::{Obstacle, Peg, Puzzle, Puzzles};
use crate::program::protocol::Case;
use crate::system::text::count;

/// The pegs passed as `from`, `middle` and `to`.
const RIGHTWARD: [u8; 3] = [0, 1, 2];
const LEFTWARD: [u8; 3] = [2, 1, 0];
const MIDDLE: Peg = Peg(1);

/// Eight disks take 6560 moves.
const MOST_DISKS: u32 = 8;

/// Towers up to this size are tried in both directions.
const BOTH_WAYS: u32 = 5;

mistakes! {
    SKIPS_MIDDLE: "skips-middle",
        "Look at each `move_disk` in your code: one of its two pegs has to be `middle`. \
         Then look at each recursive call: is the middle peg still in the middle?";
    BLOCKED_STEP: "blocked-step",
        "A move of the largest disk uses two pegs, so all the other disks must be on the third. \
         Work out which peg that is for each of its two moves.";
}

pub(crate) const EXERCISE: BuiltIn = BuiltIn {
    name: "adjacent_only",
    signature: "pub fn adjacent_only(n: u32, from: &mut Stack<Peg>, middle: &mut Stack<Peg>, \
         to: &mut Stack<Peg>) -> Result<(), MoveError>",
    driver: "let [mut from, mut middle, mut to] = trial.pegs();
         let result = answer(trial.n(), &mut from, &mut middle, &mut to);
         trial.finish(&[from, middle, to], result);",
    imports: Dependencies::MoveDisk,
    checks: solver::CHECKS,
    mistakes: &[KINDS],
    contract: &Solving {
        solver: &AdjacentOnly,
        summary: || format!("Solved for 1 to {MOST_DISKS} disks. The fewest moves are 3^N - 1."),
    },
};

struct AdjacentOnly;

impl Puzzles for AdjacentOnly {
    fn demonstration(&self, n: u32) -> Case {
        Case::tower(n, &RIGHTWARD)
    }

    fn puzzle(&self, case: &Case) -> Puzzle {
        Puzzle {
            fewest: 3_u64.pow(case.input.n) - 1,
            connected: |from, to| from == MIDDLE || to == MIDDLE,
            ..Puzzle::new(case, Peg(case.input.order[2]))
        }
    }

    fn fewest_moves(&self, n: u32) -> Option<u128> {
        Some(3_u128.checked_pow(n)? - 1)
    }
}

impl Solver for AdjacentOnly {
    fn cases(&self) -> Vec<Case> {
        solver::towers(MOST_DISKS, &RIGHTWARD, BOTH_WAYS, &LEFTWARD)
    }

    fn diagnose(&self, failed: &Game, answer: &dyn Answer) -> Option<Mistake> {
        if failed.outcome == Outcome::Solved {
            return None;
        }
        let mistake = blocked_step(failed)
            .or_else(|| skips_middle(failed))
            .or_else(|| claims::past_the_base_case(&failed.case, &failed.end, answer))
            .unwrap_or_else(|| outcome::by_outcome(failed));
        Some(match failed.case.input.order == LEFTWARD {
            true => mistake.in_setting("Here `from` is C and `to` is A."),
            false => mistake,
        })
    }

    /// The positions of this puzzle lie along one line, so every detour begins by turning back.
    fn detour(&self, game: &Game, _answer: &dyn Answer) -> Mistake {
        let mut pairs = game.legal_moves().zip(game.legal_moves().skip(1));
        let turn = pairs.find(|((_, a, _), (_, b, _))| (a.from, a.to) == (b.to, b.from));
        let Some((_, (index, ..))) = turn else {
            return outcome::by_outcome(game);
        };
        let why = format!(
            "You do solve the puzzle, but in {}, and it can be done in {}. \
             Which other move is possible in this position?",
            count(game.moves, "move"),
            game.puzzle.fewest
        );
        let scene = symptom::at_step(game, index).and("That undoes the move before it.");
        scene.explained(&EXTRA_MOVES, why)
    }
}

fn skips_middle(game: &Game) -> Option<Mistake> {
    let Outcome::Foul(index) = game.outcome else {
        return None;
    };
    let Ruling::Foul(Foul::NotConnected { .. }) = game.steps[index].ruling else {
        return None;
    };
    let why = match game.case.input.n {
        1 => "Every move has to start or end on B. How many moves does one disk need, then?",
        _ => {
            "Every move has to start or end on B. Does each of yours use `middle`, \
             and is B still the middle peg in every call that you make?"
        }
    };
    Some(symptom::at_step(game, index).explained(&SKIPS_MIDDLE, why))
}

/// Recognises a step of the largest disk, the right way, that smaller disks are in the way of.
fn blocked_step(game: &Game) -> Option<Mistake> {
    let index = symptom::ignored_refusal(game)?;
    let (step, (board, _)) = (game.steps[index], game.before(index));
    let Err(Obstacle::Smaller { disk, .. }) = board.allows(step.from, step.to) else {
        return None;
    };
    let mut forward = game.case.input.order.windows(2);
    let is_forward = forward.any(|pair| pair == [step.from.0, step.to.0]);
    let why = format!(
        "Disk {disk} is going the right way, but this step needs both {} and {} to be clear of \
         smaller disks. Where must they all be by now, and what takes them there?",
        step.from, step.to
    );
    (disk == game.case.input.n && is_forward)
        .then(|| symptom::of(game).explained(&BLOCKED_STEP, why))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fewest_moves_are_the_known_ones() {
        for (n, known) in (0..).zip([0, 2, 8, 26, 80, 242]) {
            assert_eq!(
                AdjacentOnly.puzzle(&Case::tower(n, &LEFTWARD)).fewest,
                known
            );
            assert_eq!(AdjacentOnly.fewest_moves(n), Some(known.into()));
        }
        assert_eq!(AdjacentOnly.fewest_moves(81), None);
    }
}
