//! What an exercise in code tells the engine: its cases, and what its function promises for each.

use super::answer::Answer;
use super::findings::{Check, Findings, Measured};
use super::puzzle::Puzzles;
use crate::program::build::harness::Driver;
use crate::program::protocol::{Case, Event};
use crate::program::run::Run;
use crate::system::text::count;

/// All that it takes to try an answer to one exercise.
#[derive(Clone, Copy)]
pub(crate) struct Task {
    pub(crate) driver: Driver<'static>,
    pub(crate) contract: &'static dyn Contract,
}

/// What an exercise asks of its function.
pub(crate) trait Contract: Sync {
    /// The cases, which are the same for every answer.
    fn series(&self) -> Vec<Series>;

    /// Whether one run keeps the promise.
    fn assess(&self, run: &Run) -> Assessment;

    /// Records the checks that a series fails, each with its mistake. It may run other cases to
    /// find the words.
    fn explain(&self, failure: Failure, answer: &dyn Answer, found: &mut Findings);

    /// Makes the checks that rest on the call tree, and says what a pass proves. It is not asked
    /// after a fatal mistake.
    fn conclude(&self, answer: &dyn Answer, found: &mut Findings);

    /// The index of the first wrong event in a run that breaks the promise, if it can tell. That is
    /// past the last event if only the end is wrong.
    fn first_wrong_event(&self, run: &Run) -> Option<usize> {
        Some(first_value(run))
    }

    /// The case in which the function gets these arguments, as a trace shows them.
    fn case_of(&self, _arguments: &[&str]) -> Option<Case> {
        None
    }

    /// Whether a run of any case kept the promise, or else a sentence on what is wrong, which may
    /// be empty. It is `None` if the exercise cannot tell.
    fn review(&self, run: &Run) -> Option<Result<(), String>> {
        Some(if self.assess(run).promise == Promise::Broken {
            Err(String::new())
        } else {
            Ok(())
        })
    }

    /// What its cases ask for, if the exercise is about moving disks.
    fn puzzles(&self) -> Option<&dyn Puzzles> {
        None
    }

    /// A case of size `n` to trace, if there is one.
    fn example(&self, n: u32) -> Option<Case> {
        let puzzles = self.puzzles().filter(|_| n <= 30)?;
        Some(puzzles.demonstration(n))
    }

    /// A size, to follow "fails with".
    fn size_in_words(&self, n: u32) -> String {
        count(n, "disk")
    }
}

/// Cases that are run in order, as far as the first that breaks the promise.
pub(crate) struct Series {
    /// The checks that hold if no case shows otherwise.
    pub(crate) checks: &'static [Check],
    pub(crate) cases: Vec<Case>,
    pub(crate) extent: Extent,
}

/// Whether an answer that has no code for a series counts as written.
#[derive(PartialEq)]
pub(crate) enum Extent {
    /// It does not, so a `todo!()` here leaves the exercise not started.
    Core,
    /// It does, so a `todo!()` here is a panic like any other.
    Edge,
}

/// What one run comes to.
pub(crate) struct Assessment {
    pub(crate) promise: Promise,
    /// Its row in the table of moves, if it has one.
    pub(crate) measured: Option<Measured>,
}

#[derive(PartialEq)]
pub(crate) enum Promise {
    Kept,
    /// The result is right, with a lesser fault such as a detour.
    Blemished,
    Broken,
}

/// The runs of a series that did not keep the promise. There is at least one.
pub(crate) struct Failure {
    pub(crate) checks: &'static [Check],
    /// The first that was blemished.
    pub(crate) blemished: Option<Run>,
    /// The one at which the series stopped.
    pub(crate) broken: Option<Run>,
}

impl Series {
    pub(crate) fn core(checks: &'static [Check], cases: Vec<Case>) -> Self {
        Series {
            checks,
            cases,
            extent: Extent::Core,
        }
    }

    pub(crate) fn edge(checks: &'static [Check], cases: Vec<Case>) -> Self {
        Series {
            checks,
            cases,
            extent: Extent::Edge,
        }
    }
}

impl From<Promise> for Assessment {
    fn from(promise: Promise) -> Self {
        Assessment {
            promise,
            measured: None,
        }
    }
}

impl Assessment {
    pub(crate) fn kept_if(is_kept: bool) -> Self {
        Self::from(if is_kept {
            Promise::Kept
        } else {
            Promise::Broken
        })
    }
}

/// The index of the event with a run's result, or else the number of its events.
pub(crate) fn first_value(run: &Run) -> usize {
    let value = run
        .events
        .iter()
        .position(|it| matches!(it, Event::Value { .. }));
    value.unwrap_or(run.events.len())
}
