//! A report, with what its released types have no field for.

use std::collections::BTreeMap;

use serde::Serialize;

use super::score::{Advice, CheckReport, ExerciseReport, Overall, Report, Status};
use crate::fault::found::{Evidence, Fault};
use crate::kind::findings::Measured;
use crate::mistake::Mistake;

/// All that a check of a workbook found. The maps go by the exercise's name.
#[derive(Clone)]
pub(crate) struct Checked {
    pub(crate) report: Report,
    /// Of those that fail, where there is evidence.
    pub(crate) faults: BTreeMap<String, Fault>,
}

impl Checked {
    /// The faulty line of the exercise to work on next.
    pub(crate) fn explained_fault(&self) -> Option<&Fault> {
        self.faults.get(&self.report.next()?.name)
    }

    /// The JSON report.
    pub(crate) fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Whole<R> {
            version: u32,
            status: Overall,
            points: u32,
            max_points: u32,
            exercises: Vec<R>,
        }

        let parts = self
            .report
            .exercises
            .iter()
            .map(|report| report.with_fault(self.faults.get(&report.name)));
        Whole {
            version: self.report.version,
            status: self.report.status,
            points: self.report.points,
            max_points: self.report.max_points,
            exercises: parts.collect(),
        }
    }
}

impl ExerciseReport {
    /// Its JSON, in which the mistake has a `fault`.
    pub fn with_fault<'a>(&'a self, fault: Option<&'a Fault>) -> impl Serialize + 'a {
        #[derive(Serialize)]
        struct Whole<'a> {
            name: &'a str,
            status: Status,
            points: u32,
            max_points: u32,
            near_miss: bool,
            optional: bool,
            file: &'a str,
            checks: &'a [CheckReport],
            mistake: Option<Located<'a>>,
            advice: &'a [Advice],
            measured: &'a [Measured],
            summary: &'a Option<String>,
            error: &'a Option<String>,
            recurrence: Option<&'a str>,
        }

        #[derive(Serialize)]
        struct Located<'a> {
            #[serde(flatten)]
            mistake: &'a Mistake,
            fault: Option<Place<'a>>,
        }

        #[derive(Serialize)]
        struct Place<'a> {
            file: &'a str,
            line: u32,
            evidence: Evidence,
        }

        let fault = fault.map(|it| Place {
            file: &it.file,
            line: it.line,
            evidence: it.evidence,
        });
        Whole {
            name: &self.name,
            status: self.status,
            points: self.points,
            max_points: self.max_points,
            near_miss: self.is_near_miss(),
            optional: self.optional,
            file: &self.file,
            checks: &self.checks,
            mistake: self
                .mistake
                .as_ref()
                .map(|mistake| Located { mistake, fault }),
            advice: &self.advice,
            measured: &self.measured,
            summary: &self.summary,
            error: &self.error,
            recurrence: self.recurrence.as_ref().map(|it| &*it.formula),
        }
    }
}
