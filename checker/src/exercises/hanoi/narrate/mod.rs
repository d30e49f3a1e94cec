//! Exercise 4: `narrate`, which lists the moves in words.

mod cases;
mod mistakes;
mod narration;

use super::referee::fewest_moves;
use super::towers_recursive;
use crate::exercises::answer::Answer;
use crate::exercises::contract::{Assessment, Contract, Failure, Promise, Series};
use crate::exercises::findings::{Check, Findings, Measured};
use crate::exercises::hanoi::common::listing::{BuiltIn, Dependencies};

use crate::program::protocol::{Case, End};
use crate::program::run::Run;
use crate::system::text::count;
use cases::{MOST_DISKS, USUAL, cases};
use narration::{Likeness, Narration};

/// The lines, however they are worded, tell the shortest solution.
const RIGHT_MOVES: Check = Check("right-moves");
/// Every line is worded exactly as asked.
const WORDING: Check = Check("wording");

pub(crate) const EXERCISE: BuiltIn = BuiltIn {
    name: "narrate",
    signature: "pub fn narrate(n: u32, from: &str, to: &str, aux: &str) -> Vec<String>",
    driver: "let lines = answer(trial.n(), trial.word(0), trial.word(1), trial.word(2));
         let mut told = 0;
         while told < lines.len() && (told as u64) < trial.number(0) {
             trial.value(&lines[told]);
             told += 1;
         }",
    imports: Dependencies::Hanoi,
    checks: &[RIGHT_MOVES, WORDING],
    mistakes: &[mistakes::KINDS, towers_recursive::mistakes::KINDS],
    contract: &Narrate,
};

struct Narrate;

impl Contract for Narrate {
    fn series(&self) -> Vec<Series> {
        vec![Series::core(&[RIGHT_MOVES, WORDING], cases())]
    }

    fn assess(&self, run: &Run) -> Assessment {
        let (narration, n) = (Narration::of(run), run.case.input.n);
        Assessment {
            promise: match narration.has_right_moves() {
                false => Promise::Broken,
                true if mistakes::wording(&narration).is_some() => Promise::Blemished,
                true => Promise::Kept,
            },
            measured: (run.end == End::Returned && run.case.input.words == USUAL).then(|| {
                Measured {
                    n,
                    moves: narration.lines.len() as u64,
                    fewest: fewest_moves(n),
                    depth: 0,
                }
            }),
        }
    }

    fn explain(&self, failure: Failure, answer: &dyn Answer, found: &mut Findings) {
        let misworded = failure
            .blemished
            .and_then(|it| mistakes::wording(&Narration::of(&it)));
        found
            .failed
            .extend(misworded.clone().map(|it| (WORDING, it)));
        let Some(broken) = failure.broken else { return };
        answer.announce_failure();
        let disks = count(broken.case.input.n, "disk");
        // The smallest case that fails is told first, even if only its wording is wrong.
        let mistake = match misworded {
            None => mistakes::diagnose(&Narration::of(&broken), answer),
            Some(it) => it.and_paragraph(&format!("With {disks}, more than the wording is wrong.")),
        };
        found.record_fatal(RIGHT_MOVES, mistake);
    }

    fn conclude(&self, _: &dyn Answer, found: &mut Findings) {
        found.summary = format!(
            "Every line is right for 1 to {MOST_DISKS} disks, and with other names for the poles."
        );
    }

    /// A line that tells another move is the recursion's fault, and not that of the code that words it.
    fn first_wrong_event(&self, run: &Run) -> Option<usize> {
        let events = run.events.len();
        let narration = Narration::of(run);
        match narration
            .compared()
            .find(|&(_, likeness)| likeness != Likeness::Same)?
        {
            (k, Likeness::Reworded | Likeness::Unreadable | Likeness::OtherDisk)
                if narration.case.input.words == USUAL =>
            {
                Some(k as usize - 1)
            }
            _ if narration.lines.is_empty() => Some(events),
            _ => None,
        }
    }

    fn example(&self, n: u32) -> Option<Case> {
        (n <= 30).then(|| cases::case(n, USUAL))
    }
}
