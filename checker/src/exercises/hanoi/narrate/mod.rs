//! Exercise 4: `narrate`, which lists the moves in words.

mod cases;
mod mistakes;
mod story;

use super::referee::fewest_moves;
use super::towers_recursive;
use crate::kind::Kind;
use crate::kind::findings::{Check, Examination, Findings, Measured};
use crate::mistake::{Mistake, MistakeKind, panic};
use crate::protocol::{Case, End};
use crate::run::answer::{Answer, Run};
use crate::text::count;
use cases::{MOST_DISKS, USUAL, cases};
use story::{Likeness, Story};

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
        let story = Story::of(run);
        story.has_right_moves() && mistakes::wording(&story).is_none()
    }

    /// A line that tells another move is the recursion's fault, and not that of the code that words it.
    fn first_slip(&self, run: Run) -> Option<usize> {
        let events = run.events.len();
        let story = Story::of(run);
        match story
            .compared()
            .find(|&(_, likeness)| likeness != Likeness::Same)?
        {
            (k, Likeness::Reworded | Likeness::Unreadable | Likeness::OtherDisk)
                if story.case.words == USUAL =>
            {
                Some(k as usize - 1)
            }
            _ if story.lines.is_empty() => Some(events),
            _ => None,
        }
    }

    fn examine(&self, answer: &dyn Answer) -> Findings {
        let mut found = Examination {
            summary: format!(
                "Every line is right for 1 to {MOST_DISKS} disks, and with other names for the poles."
            ),
            ..Examination::default()
        };
        let mut misworded: Option<Mistake> = None;
        for story in answer.run(cases()).map(Story::of) {
            if panic::is_todo(&story.end) {
                return Findings::NotStarted;
            }
            if story.end == End::Returned && story.case.words == USUAL {
                found.measured.push(Measured {
                    n: story.case.n,
                    moves: story.lines.len() as u64,
                    fewest: fewest_moves(story.case.n),
                    depth: 0,
                });
            }
            if !story.has_right_moves() {
                let disks = count(story.case.n, "disk");
                // The smallest case that fails is told first, even if only its wording is wrong.
                let mistake = match misworded {
                    None => mistakes::diagnose(&story, answer),
                    Some(mistake) => {
                        found.record(WORDING, Some(mistake.clone()));
                        mistake.and(&format!("With {disks}, more than the wording is wrong."))
                    }
                };
                found.record_fatal(RIGHT_MOVES, mistake);
                return found.into();
            }
            misworded = misworded.or_else(|| mistakes::wording(&story));
        }
        found.record(RIGHT_MOVES, None);
        found.record(WORDING, misworded);
        found.into()
    }
}
