//! Exercise 9: `four_pegs`, which may take any way that is as short as Frame and Stewart's.

use std::iter;

use super::common::solver::{self, Solver, Solving};
use super::common::{claims, outcome, symptom};
use super::referee::{Game, Outcome, fewest_moves};
use crate::exercises::answer::Answer;
use crate::exercises::hanoi::common::listing::{BuiltIn, Dependencies};
use crate::exercises::mistake::{Mistake, mistakes};
use crate::exercises::puzzle::{Obstacle, Peg, Puzzle, Puzzles};
use crate::program::protocol::Case;
use crate::system::text::count;

/// The pegs passed as `from`, `to`, `aux1` and `aux2`.
const USUAL: [u8; 4] = [0, 3, 1, 2];
const SHUFFLED: [u8; 4] = [2, 0, 3, 1];

/// Few enough that an answer may look for the best split by plain recursion, in 2^N calls.
const MOST_DISKS: u32 = 15;

/// Towers up to this size are tried in both orders.
const IN_BOTH_ORDERS: u32 = 6;

mistakes! {
    UNUSED_PEG: "unused-peg",
        "Solve three disks by hand in five moves. Each of the two smaller disks gets a peg to itself.";
    POOR_SPLIT: "poor-split",
        "Do not guess how many disks to park. Write down what each choice costs for this tower, \
         and then let your code do the same for every tower.";
    PARKED_PEG: "parked-peg",
        "While the small disks are parked, the others have three pegs. \
         That is a puzzle that you have solved before, and it needs a function of its own.";
}

pub(crate) const EXERCISE: BuiltIn = BuiltIn {
    name: "four_pegs",
    signature: "pub fn four_pegs(n: u32, from: &mut Stack<FourPeg>, to: &mut Stack<FourPeg>, \
         aux1: &mut Stack<FourPeg>, aux2: &mut Stack<FourPeg>) -> Result<(), MoveError>",
    driver: "let labels = [FourPeg::A, FourPeg::B, FourPeg::C, FourPeg::D];
         let [mut from, mut to, mut aux1, mut aux2] = trial.stacks(labels);
         let result = answer(trial.n(), &mut from, &mut to, &mut aux1, &mut aux2);
         trial.finish(&[from, to, aux1, aux2], result);",
    imports: Dependencies::Hanoi,
    checks: solver::CHECKS,
    mistakes: &[KINDS],
    contract: &Solving {
        solver: &FourPegs,
        summary: || {
            format!(
                "Solved for 1 to {MOST_DISKS} disks. The fewest moves are the Frame-Stewart numbers."
            )
        },
    },
};

struct FourPegs;

impl Puzzles for FourPegs {
    fn demonstration(&self, n: u32) -> Case {
        Case::tower(n, &USUAL)
    }

    fn puzzle(&self, case: &Case) -> Puzzle {
        Puzzle {
            fewest: fewest_on_a_board(case.input.n),
            ..Puzzle::new(case, Peg(case.input.order[1]))
        }
    }

    fn fewest_moves(&self, n: u32) -> Option<u128> {
        frame_stewart(n)
    }
}

impl Solver for FourPegs {
    fn cases(&self) -> Vec<Case> {
        solver::towers(MOST_DISKS, &USUAL, IN_BOTH_ORDERS, &SHUFFLED)
    }

    fn diagnose(&self, failed: &Game, answer: &dyn Answer) -> Option<Mistake> {
        if failed.outcome == Outcome::Solved {
            return None;
        }
        let mistake = parked_peg(failed)
            .or_else(|| claims::past_the_base_case(&failed.case, &failed.end, answer))
            .unwrap_or_else(|| outcome::by_outcome(failed));
        Some(match failed.case.input.order == SHUFFLED {
            true => mistake.in_setting("Here `from` is C, `to` is A, `aux1` is D and `aux2` is B."),
            false => mistake,
        })
    }

    fn detour(&self, game: &Game, _answer: &dyn Answer) -> Mistake {
        let known = unused_peg(game).or_else(|| poor_split(game));
        known.unwrap_or_else(|| outcome::by_outcome(game))
    }
}

/// The fewest moves on four pegs, if that fits in a `u128`. One disk adds 1 move, the next two add
/// 2 each, the next three add 4 each, and so on.
fn frame_stewart(n: u32) -> Option<u128> {
    let powers = (0..).flat_map(|power| iter::repeat_n(power, power as usize + 1));
    let mut added = powers
        .take(n as usize)
        .map(|power| 1_u128.checked_shl(power));
    added.try_fold(0_u128, |total, moves| total.checked_add(moves?))
}

fn fewest_on_a_board(n: u32) -> u64 {
    let fewest = frame_stewart(n).and_then(|moves| moves.try_into().ok());
    fewest.expect("a board holds at most 63 disks")
}

fn unused_peg(game: &Game) -> Option<Mistake> {
    let is_used = |peg| game.legal_moves().any(|(_, step, _)| step.to == peg);
    let mut spares = game.case.input.order[2..].iter().map(|&peg| Peg(peg));
    let unused = spares.find(|&peg| !is_used(peg))?;
    let why = format!(
        "No disk ever goes to {unused}, so this is still the puzzle with three pegs. \
         Which disks could wait there, and so be moved less often?"
    );
    // Two disks need only one spare.
    (game.case.input.n > 2).then(|| symptom::of(game).explained(&UNUSED_PEG, why))
}

/// Recognises the right three steps, with a number of parked disks that is not the best.
fn poor_split(game: &Game) -> Option<Mistake> {
    let n = game.case.input.n;
    let is_split_at = |parked: u32| {
        let (parking, rest) = (fewest_on_a_board(parked), fewest_moves(n - parked));
        let mut between = game
            .legal_moves()
            .skip(parking as usize)
            .take(rest as usize);
        game.moves == 2 * parking + rest && between.all(|(_, _, disk)| disk > parked)
    };
    let parked = (1..n).find(|&parked| is_split_at(parked))?;
    let why = format!(
        "You park {}, and move the other {} on three pegs. The method is right, but for this tower \
         another split is cheaper. What would it cost to park more, or fewer?",
        count(parked, "disk"),
        n - parked
    );
    Some(symptom::of(game).explained(&POOR_SPLIT, why))
}

/// Recognises a move onto the spare peg where the smallest disks wait, while the other is free.
fn parked_peg(game: &Game) -> Option<Mistake> {
    let index = symptom::ignored_refusal(game)?;
    let (step, (board, _)) = (game.steps[index], game.before(index));
    let Err(Obstacle::Smaller { .. }) = board.allows(step.from, step.to) else {
        return None;
    };
    let other_spare = match game.case.input.order[2..] {
        [parking, other] | [other, parking] if parking == step.to.0 => Peg(other),
        _ => return None,
    };
    let parked = board.disks(step.to);
    let is_whole_tower = parked[0] as usize == parked.len();
    let why = format!(
        "The smallest disks are parked on {}, so no other disk can use that peg until they leave. \
         Which three pegs are left for the larger disks?",
        step.to
    );
    let fits = game.case.input.n > 2 && is_whole_tower && board.top(other_spare).is_none();
    fits.then(|| symptom::of(game).explained(&PARKED_PEG, why))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fewest_moves_are_the_frame_stewart_numbers() {
        let known = [0, 1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129];
        assert_eq!((0..=15).map(fewest_on_a_board).collect::<Vec<_>>(), known);
        assert_eq!(frame_stewart(u32::MAX), None);
    }
}
