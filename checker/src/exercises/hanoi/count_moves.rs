//! Exercise 5: `count_moves`, tried on every tower of up to 64 disks.

use super::common::calculation::{self, LARGE_TOWERS, MOST_DISKS, SMALL_TOWERS};
use super::common::tower::mistakes::NO_ZERO_CASE;
use super::referee::fewest_moves;
use crate::exercises::answer::Answer;
use crate::exercises::contract::{Assessment, Contract, Failure, Series};
use crate::exercises::findings::{Check, Findings};
use crate::exercises::hanoi::common::listing::{BuiltIn, Dependencies};
use crate::exercises::mistake::{Mistake, Scene, ending, mistakes};
use crate::program::protocol::Case;
use crate::program::run::Run;

/// No disks take no moves.
const ZERO_DISKS: Check = Check("zero-disks");

/// Up to here, even an answer that counts the moves one by one is done in a moment.
const LARGEST_SMALL: u32 = 16;

mistakes! {
    WRONG_COUNT: "wrong-count",
        "Work your code out on paper for 1, 2 and 3 disks. It has to give 1, 3 and 7.";
    ROUNDED_COUNT: "rounded-count",
        "Stay with whole numbers from start to finish: no `f32` or `f64`, and no `powf`.";
    REPEATED_WORK: "repeated-work",
        "Draw the calls that your function makes for three disks. How many of them ask a \
         question that another has already answered?";
}

const SLOW: &str = "If each call makes two more, or a loop counts the moves one by one, then \
                    counting takes as long as moving: centuries, for 64 disks. The smaller tower's \
                    two journeys are equally long. How often do you need to work that length out?";

/// A wrong formula that students often write, and what to say about it.
struct WrongFormula {
    gives: fn(u64) -> u64,
    why: &'static str,
}

const CARET: &str = "These are the numbers that `^` gives. In Rust that is the exclusive or of two \
                     numbers' bits, and not a power. How else can you double again and again?";

const WRONG_FORMULAS: [WrongFormula; 6] = [
    WrongFormula {
        gives: |n| 2 ^ (n - 1),
        why: CARET,
    },
    WrongFormula {
        gives: |n| (2 ^ n).wrapping_sub(1),
        why: CARET,
    },
    WrongFormula {
        gives: |n| 1 << n,
        why: "Your count is one too high, whatever the tower. Where does the extra move come from?",
    },
    WrongFormula {
        gives: |n| 1 << (n - 1),
        why: "Your count only doubles with each disk. Is the largest disk's own move counted? \
              And if you shift, which does Rust work out first, `<<` or `-`?",
    },
    WrongFormula {
        gives: |n| (2 << n) - 1,
        why: "You give the count for one disk more. How many moves does your smallest case stand \
              for, and how many disks?",
    },
    WrongFormula {
        gives: |n| n,
        why: "You count one move for each disk. How many times does the smaller tower travel?",
    },
];

pub(crate) const EXERCISE: BuiltIn = BuiltIn {
    name: "count_moves",
    signature: "pub fn count_moves(n: u32) -> u64",
    driver: "trial.value(&answer(trial.n()));",
    imports: Dependencies::Hanoi,
    checks: &[SMALL_TOWERS, LARGE_TOWERS, ZERO_DISKS],
    mistakes: &[KINDS, calculation::KINDS, &[NO_ZERO_CASE]],
    contract: &CountMoves,
};

struct CountMoves;

impl Contract for CountMoves {
    fn series(&self) -> Vec<Series> {
        let [small, large] =
            [1..=LARGEST_SMALL, LARGEST_SMALL + 1..=MOST_DISKS].map(|it| it.map(case).collect());
        // Not 64, where an overflow could end a slow answer before it has begun.
        let mut series = calculation::series(small, case(60), large);
        series.push(Series::edge(&[ZERO_DISKS], vec![case(0)]));
        series
    }

    fn assess(&self, run: &Run) -> Assessment {
        Assessment::kept_if(calculation::value(run) == Some(&expected(&run.case)))
    }

    fn explain(&self, failure: Failure, answer: &dyn Answer, found: &mut Findings) {
        let Some((check, run)) = calculation::smallest(self, failure, answer) else {
            return;
        };
        let call = format!("count_moves({})", run.case.input.n);
        let mistake = match check {
            ZERO_DISKS => no_disks(&run),
            _ => calculation::cut_short(check, &run, &call, (&REPEATED_WORK, SLOW)).unwrap_or_else(
                || {
                    wrong_value(
                        &run,
                        calculation::difference(&run, &call, &expected(&run.case)),
                        answer,
                    )
                },
            ),
        };
        calculation::record(found, check, mistake);
    }

    fn conclude(&self, _: &dyn Answer, found: &mut Findings) {
        found.summary = format!("The count is right for every tower of up to {MOST_DISKS} disks.");
    }

    fn case_of(&self, arguments: &[&str]) -> Option<Case> {
        self.example(arguments.first()?.parse().ok()?)
    }

    fn example(&self, n: u32) -> Option<Case> {
        (n <= MOST_DISKS).then(|| case(n))
    }
}

fn expected(case: &Case) -> String {
    fewest_moves(case.input.n).to_string()
}

fn wrong_value(failed: &Run, scene: Scene, answer: &dyn Answer) -> Mistake {
    let n = failed.case.input.n;
    let rounded_up = (1_u128 << n).to_string();
    let is_first_inexact = [f32::MANTISSA_DIGITS, f64::MANTISSA_DIGITS].contains(&(n - 1));
    if is_first_inexact && calculation::value(failed) == Some(&rounded_up) {
        let why = "Smaller towers are right, and here the last digit is lost. A floating-point \
                   number keeps only so many digits, and rounds the rest. Do you need one?";
        return scene.explained(&ROUNDED_COUNT, why);
    }
    // The sizes at which 32 bits, and 64, run out.
    if matches!(n, 31..=33 | 63..) {
        return calculation::overflow(scene);
    }
    let unknown = "Follow your code by hand for this tower. Is the count that it starts from right? \
                   Does each further disk then add all the moves that it should?";
    scene.explained(
        &WRONG_COUNT,
        wrong_formula(answer).map_or(unknown, |wrong_formula| wrong_formula.why),
    )
}

fn case(n: u32) -> Case {
    calculation::case(n, &[])
}

/// The wrong formula that gives what the answer does for a few towers.
fn wrong_formula(answer: &dyn Answer) -> Option<&'static WrongFormula> {
    // Two disks are left out, since `(2 ^ 2) - 1` panics.
    let cases = [1, 3, 4, 5].map(|n| case(n).with_short_timeout());
    let counted = |run: Run| {
        Some((
            run.case.input.n.into(),
            calculation::value(&run)?.parse().ok()?,
        ))
    };
    let counts: Option<Vec<(u64, u64)>> = answer.run(cases.to_vec()).map(counted).collect();
    let counts = counts?;
    let fits = |wrong_formula: &&WrongFormula| {
        counts
            .iter()
            .all(|&(n, count)| (wrong_formula.gives)(n) == count)
    };
    WRONG_FORMULAS.iter().find(fits)
}

fn no_disks(run: &Run) -> Mistake {
    let scene = match calculation::value(run) {
        Some(count) => Scene::of(&run.case, format!("Your function returned {count}.")),
        None => ending::scene(&run.case, &run.end),
    };
    let why = "How many moves do no disks take, and does your code have a case for that?";
    let scene = scene.in_setting("The checker called `count_moves(0)`.");
    scene.explained(&NO_ZERO_CASE, why)
}
