//! What trying an answer showed. Points play no part yet.

use anyhow::{Error, Result};
use serde::{Deserialize, Serialize};

use super::mistake::Mistake;
use crate::calls::recurrence::Recurrence;

/// One thing that is checked. workbook.toml gives it points by its name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Check(pub &'static str);

impl Check {
    /// Its name in workbook.toml and in the report.
    pub(crate) fn name(self) -> &'static str {
        self.0
    }
}

/// What trying an answer showed. A check that is in neither list was skipped.
#[derive(Default)]
pub(crate) struct Findings {
    /// The checks that were made to the end. They hold, unless they are among the failed.
    pub(crate) held: Vec<Check>,
    /// The checks that failed, the one to be told first in front.
    pub(crate) failed: Vec<(Check, Mistake)>,
    /// A mistake after which no check earns its points.
    pub(crate) fatal: Option<Mistake>,
    /// How the exercise's own code failed, if it did. Then nothing is known of the answer.
    pub(crate) breakdown: Option<Error>,
    /// A row for each N that was run to the end.
    pub(crate) measured: Vec<Measured>,
    /// What a pass proves, in a sentence.
    pub(crate) summary: String,
    /// What was measured, to stand under that sentence.
    pub(crate) table: Option<String>,
    /// The recurrence that fits its calls, if one does.
    pub(crate) recurrence: Option<Recurrence>,
}

impl Findings {
    /// Records that `check` held, or the mistake that it found.
    pub(crate) fn record(&mut self, check: Check, mistake: Option<Mistake>) {
        match mistake {
            None => self.held.push(check),
            Some(mistake) => self.failed.push((check, mistake)),
        }
    }

    /// Records that `check` failed in a way that costs every point.
    pub(crate) fn record_fatal(&mut self, check: Check, mistake: Mistake) {
        self.record(check, Some(mistake.clone()));
        self.fatal.get_or_insert(mistake);
    }

    /// Has a failure of `check` count as one of `whole`, after which no check earns its points.
    pub(crate) fn count_as(&mut self, check: Check, whole: Check) {
        if let Some((_, mistake)) = self
            .failed
            .iter()
            .find(|it| it.0 == check && self.fatal.is_none())
            .cloned()
        {
            (self.held, self.failed) = Default::default();
            self.record_fatal(whole, mistake);
        }
    }

    pub(crate) fn unless_broken_down(mut self) -> Result<Self> {
        self.breakdown.take().map_or(Ok(self), Err)
    }

    pub(crate) fn has_failed(&self, check: Check) -> bool {
        self.failed.iter().any(|(failed, _)| *failed == check)
    }

    /// Every mistake in it.
    pub(crate) fn mistakes_mut(&mut self) -> impl Iterator<Item = &mut Mistake> {
        let failed = self.failed.iter_mut().map(|(_, mistake)| mistake);
        self.fatal.iter_mut().chain(failed)
    }
}

/// What was measured for one number of disks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Measured {
    /// The number of disks.
    pub(crate) n: u32,
    /// The legal moves made.
    pub(crate) moves: u64,
    /// The fewest moves that solve it.
    pub(crate) fewest: u64,
    /// The most calls of the student's that were in progress at a move.
    pub(crate) depth: u32,
}
