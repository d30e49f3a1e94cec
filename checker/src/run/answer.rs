//! An answer as an exercise sees it: cases go in, and the record of each comes out.

use std::cell::Ref;

use crate::protocol::{Case, End, Event, Reply};
use crate::trace::census::Census;
use crate::trace::recording::Trace;

/// The most events kept for one case: two for each move of the largest budget.
pub(crate) const MAX_EVENTS: usize = 1_250_000;

/// What happened in one case.
#[derive(Clone, Debug)]
pub struct Run {
    /// What was asked.
    pub case: Case,
    /// What the answer did.
    pub events: Vec<Event>,
    /// How it ended.
    pub end: End,
}

impl Run {
    /// The run that a trace of `case` has recorded. One that was cut counts as out of moves.
    pub(crate) fn of_trace(case: Case, trace: &Trace) -> Self {
        Run {
            case,
            events: trace.reported().map(|(_, event)| event.clone()).collect(),
            end: trace.end.clone().unwrap_or(End::OutOfMoves),
        }
    }

    /// The `Result` that the answer returned, if it returned one.
    pub fn reply(&self) -> Option<Reply> {
        self.events.iter().rev().find_map(|event| match event {
            Event::Replied { reply } => Some(*reply),
            _ => None,
        })
    }

    /// The value that the answer returned, in the parts in which its driver reported it.
    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.events.iter().filter_map(|event| match event {
            Event::Value { text } => Some(text.as_str()),
            _ => None,
        })
    }
}

/// Something that can run cases. It lets a kind of exercise ask for runs, and do no I/O itself.
pub trait Answer {
    /// Runs the cases in order. Dropping the iterator stops the rest.
    /// It ends early only after a fault of the tool, which then replaces any verdict.
    fn run(&self, cases: Vec<Case>) -> Box<dyn Iterator<Item = Run> + '_>;

    /// Runs one case.
    fn run_one(&self, case: Case) -> Option<Run> {
        self.run(vec![case]).next()
    }

    /// The calls that were counted in all the runs so far. Drop it before the next run.
    #[doc(hidden)]
    fn census(&self) -> Option<Ref<'_, Census>> {
        None
    }

    /// The calls of one case, with their values. This takes a second build.
    #[doc(hidden)]
    fn traced(&self, _case: &Case) -> Option<Trace> {
        None
    }
}
