//! A report, with what its released types have no field for.

use std::collections::BTreeMap;

use serde::Serialize;

use super::score::{ExerciseReport, Overall, Report};
use crate::trace::recurrence::Recurrence;

/// The recurrence of each exercise that passes and has one, by the exercise's name.
pub(crate) type Recurrences = BTreeMap<String, Recurrence>;

/// All that a check of a workbook found.
pub(crate) struct Checked {
    pub(crate) report: Report,
    pub(crate) recurrences: Recurrences,
}

impl Checked {
    /// The JSON report.
    pub(crate) fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Whole<'a> {
            version: u32,
            status: Overall,
            points: u32,
            max_points: u32,
            exercises: Vec<Part<'a>>,
        }

        #[derive(Serialize)]
        struct Part<'a> {
            #[serde(flatten)]
            report: &'a ExerciseReport,
            recurrence: Option<&'a str>,
        }

        let parts = self.report.exercises.iter().map(|report| Part {
            report,
            recurrence: self.recurrences.get(&report.name).map(|it| &*it.formula),
        });
        Whole {
            version: self.report.version,
            status: self.report.status,
            points: self.report.points,
            max_points: self.report.max_points,
            exercises: parts.collect(),
        }
    }
}
