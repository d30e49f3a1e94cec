//! Exercise 4: `narrate`, which lists the moves in words.

mod cases;
mod mistakes;
mod narration;

use super::referee::fewest_moves;
use super::towers_recursive;
use crate::exercises::answer::Answer;
use crate::exercises::findings::{Check, Findings, Measured};
use crate::exercises::kind::Kind;
use crate::exercises::mistake::{Mistake, MistakeKind};
use crate::program::protocol::{Case, End};
use crate::program::run::{Run, panic};
use crate::system::text::count;
use cases::{MOST_DISKS, USUAL, cases};
use narration::{Likeness, Narration};

/// The lines, however they are worded, tell the shortest solution.
const RIGHT_MOVES: Check = Check("right-moves");
/// Every line is worded exactly as asked.
const WORDING: Check = Check("wording");

pub(crate) struct Narrate;

impl Kind for Narrate {
    fn name(&self) -> &'static str {
        "narrate"
    }

    fn signature(&self) -> &'static str {
        "pub fn narrate(n: u32, from: &str, to: &str, aux: &str) -> Vec<String>"
    }

    fn driver(&self) -> &'static str {
        "let lines = answer(trial.n(), trial.word(0), trial.word(1), trial.word(2));
         let mut told = 0;
         while told < lines.len() && (told as u64) < trial.number(0) {
             trial.value(&lines[told]);
             told += 1;
         }"
    }

    fn checks(&self) -> &'static [Check] {
        &[RIGHT_MOVES, WORDING]
    }

    fn mistakes(&self) -> Vec<MistakeKind> {
        [mistakes::KINDS, towers_recursive::mistakes::KINDS].concat()
    }

    fn example(&self, n: u32) -> Option<Case> {
        (n <= 30).then(|| cases::case(n, USUAL))
    }

    fn accepts(&self, run: Run) -> bool {
        let narration = Narration::of(run);
        narration.has_right_moves() && mistakes::wording(&narration).is_none()
    }

    /// A line that tells another move is the recursion's fault, and not that of the code that words it.
    fn first_wrong_event(&self, run: Run) -> Option<usize> {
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

    fn examine(&self, answer: &dyn Answer) -> Option<Findings> {
        let mut found = Findings {
            summary: format!(
                "Every line is right for 1 to {MOST_DISKS} disks, and with other names for the poles."
            ),
            ..Findings::default()
        };
        let mut misworded: Option<Mistake> = None;
        for narration in answer.run(cases()).map(Narration::of) {
            if panic::is_todo(&narration.end) {
                return None;
            }
            if narration.end == End::Returned && narration.case.input.words == USUAL {
                found.measured.push(Measured {
                    n: narration.case.input.n,
                    moves: narration.lines.len() as u64,
                    fewest: fewest_moves(narration.case.input.n),
                    depth: 0,
                });
            }
            if !narration.has_right_moves() {
                let disks = count(narration.case.input.n, "disk");
                // The smallest case that fails is told first, even if only its wording is wrong.
                let mistake = match misworded {
                    None => mistakes::diagnose(&narration, answer),
                    Some(mistake) => {
                        found.record(WORDING, Some(mistake.clone()));
                        mistake.and_paragraph(&format!(
                            "With {disks}, more than the wording is wrong."
                        ))
                    }
                };
                found.record_fatal(RIGHT_MOVES, mistake);
                return Some(found);
            }
            misworded = misworded.or_else(|| mistakes::wording(&narration));
        }
        found.record(RIGHT_MOVES, None);
        found.record(WORDING, misworded);
        Some(found)
    }
}
