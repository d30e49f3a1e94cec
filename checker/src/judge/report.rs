//! The verdicts on several exercises, and their total.

use serde::Serialize;

use super::verdict::{Status, Verdict};
use crate::exercises::workbook::CoursePart;

#[derive(Clone)]
pub(crate) struct Report {
    /// The verdict on the exercises that count: those named, or else the required ones.
    pub(crate) status: Overall,
    /// Their points.
    pub(crate) points: u32,
    pub(crate) max_points: u32,
    /// In the workbook's order.
    pub(crate) exercises: Vec<Verdict>,
    /// The path through them. It is empty if they were named.
    pub(crate) parts: Vec<CoursePart>,
    /// The exercise that the student is known to be working on.
    pub(crate) focus: Option<&'static str>,
}

/// The verdict on all the exercises that count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Overall {
    /// Every one passes.
    Passed,
    /// At least one does not.
    Failed,
    /// The tool could not judge one.
    Error,
}

impl Report {
    /// A report in which the required exercises count.
    pub(crate) fn of_workbook(exercises: Vec<Verdict>, parts: Vec<CoursePart>) -> Self {
        Report {
            parts,
            ..Report::counting(exercises, |exercise| !exercise.optional)
        }
    }

    /// A report in which every exercise counts.
    pub(crate) fn of_named(exercises: Vec<Verdict>) -> Self {
        Report::counting(exercises, |_| true)
    }

    fn counting(exercises: Vec<Verdict>, counts: fn(&&Verdict) -> bool) -> Self {
        let counted = || exercises.iter().filter(counts);
        let status = if counted().any(|exercise| exercise.status == Status::Error) {
            Overall::Error
        } else if counted().all(|exercise| exercise.status == Status::Passed) {
            Overall::Passed
        } else {
            Overall::Failed
        };
        Report {
            status,
            points: counted().map(|exercise| exercise.points).sum(),
            max_points: counted().map(|exercise| exercise.max_points).sum(),
            exercises,
            parts: Vec::new(),
            focus: None,
        }
    }
}
