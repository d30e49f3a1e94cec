//! What was found out about an answer. Points play no part yet, so findings can be remembered
//! while a teacher changes them.

use serde::{Deserialize, Serialize};

use crate::mistake::Mistake;
use crate::trace::recurrence::Recurrence;

/// One thing that is checked. workbook.toml gives it points by its name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Check(pub &'static str);

impl Check {
    /// Its name in workbook.toml and in the report.
    pub fn name(self) -> &'static str {
        self.0
    }
}

/// The findings on one answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Findings {
    /// A `todo!()` was reached.
    NotStarted,
    /// The answer was tried.
    Examined(Box<Examination>),
}

/// What trying an answer showed. A check that is in neither list was skipped.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Examination {
    /// The checks for which there is positive evidence.
    pub held: Vec<String>,
    /// The checks that failed, the one to be told first in front.
    pub failed: Vec<(String, Mistake)>,
    /// A mistake after which no check earns its points.
    pub fatal: Option<Mistake>,
    /// A row for each N that was run to the end.
    pub measured: Vec<Measured>,
    /// What a pass proves, in a sentence.
    pub summary: String,
    /// The recurrence that fits its calls, if one does.
    pub recurrence: Option<Recurrence>,
}

impl Examination {
    /// Records that `check` held, or the mistake that it found.
    pub fn record(&mut self, check: Check, mistake: Option<Mistake>) {
        let name = check.name().to_owned();
        match mistake {
            None => self.held.push(name),
            Some(mistake) => self.failed.push((name, mistake)),
        }
    }

    /// Records that `check` failed in a way that costs every point.
    pub fn record_fatal(&mut self, check: Check, mistake: Mistake) {
        self.record(check, Some(mistake.clone()));
        self.fatal.get_or_insert(mistake);
    }

    /// Every mistake in it.
    pub fn mistakes_mut(&mut self) -> impl Iterator<Item = &mut Mistake> {
        let failed = self.failed.iter_mut().map(|(_, mistake)| mistake);
        self.fatal.iter_mut().chain(failed)
    }
}

impl Findings {
    /// The same findings, with what a pass proves.
    pub fn proving(mut self, summary: String) -> Self {
        if let Findings::Examined(found) = &mut self {
            found.summary = summary;
        }
        self
    }
}

impl From<Examination> for Findings {
    fn from(examination: Examination) -> Self {
        Findings::Examined(Box::new(examination))
    }
}

/// What was measured for one number of disks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measured {
    /// The number of disks.
    pub n: u32,
    /// The legal moves made.
    pub moves: u64,
    /// The fewest moves that solve it.
    pub fewest: u64,
    /// The most calls of the student's that were in progress at a move.
    pub depth: u32,
}
