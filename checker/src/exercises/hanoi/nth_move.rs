//! Exercise 6: `nth_move`, tried on every move of small towers, and on a sample of large ones.

use std::cmp::Ordering;

use super::common::calculation::{self, LARGE_TOWERS, MOST_DISKS, SMALL_TOWERS};
use super::referee::{fewest_moves, kth_move};
use crate::exercises::answer::Answer;
use crate::exercises::contract::{Assessment, Contract, Failure, Series};
use crate::exercises::findings::Findings;
use crate::exercises::hanoi::common::listing::{BuiltIn, Dependencies};
use crate::exercises::mistake::{Mistake, Reason, Scene, ending, mistakes};
use crate::exercises::puzzle::Peg;
use crate::program::protocol::{Case, End};
use crate::program::run::Run;

/// Every move is asked for, in towers up to this size.
const LARGEST_SMALL: u32 = 7;

/// From A to C, with B to spare, and the same with those two exchanged.
const TO_C: [Peg; 3] = [Peg(0), Peg(2), Peg(1)];
const TO_B: [Peg; 3] = [Peg(0), Peg(1), Peg(2)];

/// Bits with no pattern, from which the moves of large towers are picked.
const SCATTERED: u64 = 0x9E37_79B9_7F4A_7C15;

mistakes! {
    COUNTS_FROM_ZERO: "counts-from-zero",
        "With two disks the moves are 1, 2 and 3, and the largest disk's is move 2. \
         Which number does your code give it?";
    WRONG_DISK: "wrong-disk",
        "The move in the very middle of a tower's journey is its largest disk's. \
         In a tower of `n` disks, what is that disk's number?";
    WRONG_HALF: "wrong-half",
        "Write the seven moves of three disks in a column, and the three moves of two disks \
         beside each half. What differs: the pegs, the numbers of the moves, or both?";
    OTHER_MOVE: "other-move",
        "Write out all the moves of this tower by hand, and number them from 1. \
         Then follow your code for the one that fails.";
    SIMULATES: "simulates",
        "You know how many moves the smaller tower takes without making them. \
         So one comparison tells you in which half move `k` lies.";
}

const SLOW: &str = "That happens when code goes through the moves until it reaches move `k`, and \
                    there can be billions of billions before it. Could you tell which half of the \
                    solution holds move `k`, and skip the other half altogether?";

pub(crate) const EXERCISE: BuiltIn = BuiltIn {
    name: "nth_move",
    signature: "pub fn nth_move(n: u32, k: u64) -> (u32, Peg, Peg)",
    driver: r#"let (disk, from, to) = answer(trial.n(), trial.number(0));
           trial.value(&format_args!("({disk}, {from}, {to})"));"#,
    imports: Dependencies::Hanoi,
    checks: &[SMALL_TOWERS, LARGE_TOWERS],
    mistakes: &[KINDS, calculation::KINDS],
    contract: &NthMove,
};

struct NthMove;

impl Contract for NthMove {
    fn series(&self) -> Vec<Series> {
        calculation::series(
            (1..=LARGEST_SMALL).flat_map(every_move).collect(),
            // Not 64, where an overflow could end a slow answer before it has begun.
            calculation::case(60, &[SCATTERED >> 4]),
            (LARGEST_SMALL + 1..=MOST_DISKS).flat_map(sample).collect(),
        )
    }

    fn assess(&self, run: &Run) -> Assessment {
        Assessment::kept_if(calculation::value(run) == Some(&expected(&run.case)))
    }

    fn explain(&self, failure: Failure, answer: &dyn Answer, found: &mut Findings) {
        let Some((check, run)) = calculation::smallest(self, failure, answer) else {
            return;
        };
        let call = format!(
            "nth_move({}, {})",
            run.case.input.n, run.case.input.numbers[0]
        );
        let mistake = panics_from_zero(&run, &call, answer)
            .or_else(|| calculation::cut_short(check, &run, &call, (&SIMULATES, SLOW)))
            .unwrap_or_else(|| {
                wrong_value(
                    &run,
                    calculation::difference(&run, &call, &expected(&run.case)),
                    answer,
                )
            });
        calculation::record(found, check, mistake);
    }

    fn conclude(&self, _: &dyn Answer, found: &mut Findings) {
        found.summary = format!(
            "Every move is right for 1 to {LARGEST_SMALL} disks, and so is a sample of the moves \
             of each tower up to {MOST_DISKS}."
        );
    }

    fn case_of(&self, arguments: &[&str]) -> Option<Case> {
        let (n, k) = (
            arguments.first()?.parse().ok()?,
            arguments.get(1)?.parse().ok()?,
        );
        (n <= MOST_DISKS && (1..=fewest_moves(n)).contains(&k)).then(|| calculation::case(n, &[k]))
    }

    fn example(&self, n: u32) -> Option<Case> {
        // A move of the smallest disk, which turns now to one half and now to the other.
        let k = || (fewest_moves(n) / 3) | 1;
        (1..=MOST_DISKS)
            .contains(&n)
            .then(|| calculation::case(n, &[k()]))
    }
}

fn expected(case: &Case) -> String {
    spelt(case.input.n, case.input.numbers[0], TO_C)
}

fn wrong_value(failed: &Run, scene: Scene, answer: &dyn Answer) -> Mistake {
    let (n, k) = (failed.case.input.n, failed.case.input.numbers[0]);
    let scene = scene.at_move(k);
    // The sizes at which 32 bits, and 64, run out.
    if matches!(n, 31..=33 | 63..) {
        return calculation::overflow(scene);
    }
    if n > LARGEST_SMALL {
        let why = "Smaller towers are right, so look at your numbers. Is one of them rounded, \
                   or cut short, as `as f64` and `as u32` do?";
        return scene.explained(&OTHER_MOVE, why);
    }
    let known = Sayings::gather(answer).and_then(|sayings| sayings.explain(n, k));
    let (kind, why) = known.unwrap_or((
        &OTHER_MOVE,
        "Which move is the largest disk's, and does this one come before it or after?",
    ));
    scene.explained(kind, why)
}

/// Explains a panic, if it comes from counting the moves from 0.
fn panics_from_zero(run: &Run, call: &str, answer: &dyn Answer) -> Option<Mistake> {
    let End::Panicked { .. } = run.end else {
        return None;
    };
    let (kind, why) = Sayings::gather(answer)?.counts_from_zero()?;
    let scene = ending::scene(&run.case, &run.end).in_setting(&calculation::called(call));
    Some(scene.explained(kind, why))
}

fn every_move(n: u32) -> impl Iterator<Item = Case> {
    (1..=fewest_moves(n)).map(move |k| calculation::case(n, &[k]))
}

/// Both ends, the middle and its neighbours, a move deep in each half, and one of a middling disk.
fn sample(n: u32) -> [Case; 8] {
    let (middle, last) = (middle(n), fewest_moves(n));
    let early = (SCATTERED.rotate_left(n) % middle) | 1;
    let middling = (early << (n / 2)) & last;
    let mut moves = [
        1,
        early,
        middle - 1,
        middle,
        middle + 1,
        last - early,
        last,
        middling,
    ];
    moves.sort_unstable();
    moves.map(|k| calculation::case(n, &[k]))
}

/// The number of the largest disk's move.
fn middle(n: u32) -> u64 {
    1 << (n - 1)
}

/// Move `k`, as the driver reports it.
fn spelt(n: u32, k: u64, roles: [Peg; 3]) -> String {
    let (from, to) = kth_move(n, k, roles);
    format!("({}, {from}, {to})", k.trailing_zeros() + 1)
}

/// The two pegs of a move that is [`spelt`].
fn pegs_of(spelt: &str) -> Option<&str> {
    spelt.split_once(',').map(|(_, pegs)| pegs)
}

/// What an answer says about the moves of three disks and of four.
struct Sayings(Vec<(u32, u64, String)>);

impl Sayings {
    /// Gives `None` unless every call returns.
    fn gather(answer: &dyn Answer) -> Option<Self> {
        // The last move is left out, since an answer that counts from 0 has none by that number.
        let cases = [3, 4].into_iter().flat_map(every_move);
        let cases = cases.filter(|case| case.input.numbers[0] < fewest_moves(case.input.n));
        let runs = answer.run(cases.map(|it| it.with_short_timeout()).collect());
        let said = |run: Run| {
            let value = calculation::value(&run)?.to_owned();
            Some((run.case.input.n, run.case.input.numbers[0], value))
        };
        runs.map(said).collect::<Option<_>>().map(Sayings)
    }

    /// Whether something holds for every `n`, `k`, and what was said about that move.
    fn always(&self, holds: fn(u32, u64, &str) -> bool) -> bool {
        self.0.iter().all(|(n, k, said)| holds(*n, *k, said))
    }

    fn counts_from_zero(&self) -> Option<Reason> {
        let why = "Your function looks for the move after the one that is asked for. \
                   What is the number of the very first move?";
        self.always(|n, k, said| said == spelt(n, k + 1, TO_C))
            .then_some((&COUNTS_FROM_ZERO, why))
    }

    /// Names the mistake that shows at move `k` of `n` disks.
    fn explain(&self, n: u32, k: u64) -> Option<Reason> {
        if self.always(|n, k, said| said == spelt(n, k, TO_C)) {
            None
        } else if self.always(|n, k, said| pegs_of(said) == pegs_of(&spelt(n, k, TO_C))) {
            let why = "The pegs are right, and the disk is not. The smallest is disk 1. \
                       Which disk moves in the very middle of a tower's journey?";
            Some((&WRONG_DISK, why))
        } else if self.always(|n, k, said| k != middle(n) || said == spelt(n, k, TO_C)) {
            half(n, k).map(|why| (&WRONG_HALF, why))
        } else if self.always(|n, k, said| said == spelt(n, k, TO_C) || said == spelt(n, k, TO_B)) {
            let why = "For some towers your moves lead to B, and not to C. \
                       Where does disk 1 go first when `n` is odd, and where when it is even?";
            Some((&OTHER_MOVE, why))
        } else {
            self.counts_from_zero()
        }
    }
}

fn half(n: u32, k: u64) -> Option<&'static str> {
    match k.cmp(&middle(n)) {
        Ordering::Less => Some(
            "You find the largest disk's move, and this one comes before it, while the smaller \
             tower gets out of the way. From which peg to which does that tower travel?",
        ),
        Ordering::Equal => None,
        Ordering::Greater => Some(
            "You find the largest disk's move, and this one comes after it, on the smaller tower's \
             second journey. From which peg to which does that journey go, and which of its own \
             moves is this, counted from 1?",
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_expected_moves_are_the_published_ones() {
        let moves: Vec<String> = every_move(3).map(|case| expected(&case)).collect();
        assert_eq!(
            moves.join(" "),
            "(1, A, C) (2, A, B) (1, C, B) (3, A, C) (1, B, A) (2, B, C) (1, A, C)"
        );
        assert_eq!(spelt(64, 1 << 63, TO_C), "(64, A, C)");
        assert_eq!(spelt(64, u64::MAX, TO_C), "(1, B, C)");
    }

    #[test]
    fn only_moves_that_exist_are_asked_for() {
        for case in &NthMove.series()[1].cases {
            assert!(
                (1..=fewest_moves(case.input.n)).contains(&case.input.numbers[0]),
                "{case:?}"
            );
        }
    }
}
