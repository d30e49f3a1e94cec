//! What trying an answer showed. Points play no part yet.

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
    /// The checks for which there is positive evidence.
    pub(crate) held: Vec<String>,
    /// The checks that failed, the one to be told first in front.
    pub(crate) failed: Vec<(String, Mistake)>,
    /// A mistake after which no check earns its points.
    pub(crate) fatal: Option<Mistake>,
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
        let name = check.name().to_owned();
        match mistake {
            None => self.held.push(name),
            Some(mistake) => self.failed.push((name, mistake)),
        }
    }

    /// Records that `check` failed in a way that costs every point.
    pub(crate) fn record_fatal(&mut self, check: Check, mistake: Mistake) {
        self.record(check, Some(mistake.clone()));
        self.fatal.get_or_insert(mistake);
    }

    /// The same findings, with what a pass proves.
    pub(crate) fn proving(self, summary: String) -> Self {
        Findings { summary, ..self }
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
