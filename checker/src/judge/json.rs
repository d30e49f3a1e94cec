//! The JSON report, field for field. Within a version, fields may be added and are never removed.

use serde::Serialize;

use super::report::{Overall, Report};
use super::verdict::{CheckReport, Status, Verdict};
use crate::calls::anatomy::Phase;
use crate::exercises::findings::Measured;
use crate::exercises::mistake::Mistake;
use crate::explain::fault::{Evidence, Fault};
use crate::system::text::message::Block;

const VERSION: u32 = 1;

#[derive(Serialize)]
struct ReportJson<'a, V> {
    version: u32,
    assignment: Option<&'a str>,
    status: Overall,
    points: u32,
    max_points: u32,
    exercises: Vec<V>,
}

#[derive(Serialize)]
struct VerdictJson<'a> {
    name: &'a str,
    status: Status,
    points: u32,
    max_points: u32,
    near_miss: bool,
    optional: bool,
    file: &'a str,
    checks: &'a [CheckReport],
    mistake: Option<MistakeJson<'a>>,
    advice: Vec<AdviceJson<'a>>,
    measured: &'a [Measured],
    summary: Option<String>,
    error: Option<&'a str>,
    recurrence: Option<&'a str>,
}

#[derive(Serialize)]
struct MistakeJson<'a> {
    id: &'a str,
    n: Option<u32>,
    r#move: Option<u64>,
    line: Option<u32>,
    file: Option<&'a str>,
    message: String,
    hint: &'a str,
    pegs: Option<&'a [Vec<u32>]>,
    prints: Option<&'a str>,
    fault: Option<FaultJson<'a>>,
    step: Option<Phase>,
}

#[derive(Serialize)]
struct FaultJson<'a> {
    file: &'a str,
    line: u32,
    evidence: Evidence,
}

#[derive(Serialize)]
struct AdviceJson<'a> {
    id: &'a str,
    message: String,
}

impl Report {
    pub(crate) fn json<'a>(&'a self, assignment: Option<&'a str>) -> impl Serialize {
        ReportJson {
            assignment,
            version: VERSION,
            status: self.status,
            points: self.points,
            max_points: self.max_points,
            exercises: self.exercises.iter().map(Verdict::json).collect(),
        }
    }
}

impl Verdict {
    /// Its part of the JSON report.
    pub fn json(&self) -> impl Serialize {
        let advice = self.advice.iter().map(|it| AdviceJson {
            id: &it.id,
            message: it.message(),
        });
        let summary = self.summary.as_ref().map(|sentence| match &self.table {
            Some(table) => format!("{sentence}\n{}", Block::Listing(table.clone())),
            None => sentence.clone(),
        });
        VerdictJson {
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
                .map(|it| mistake(it, self.fault.as_ref())),
            advice: advice.collect(),
            measured: &self.measured,
            summary,
            error: self.error.as_deref(),
            recurrence: self.recurrence.as_ref().map(|it| &*it.formula),
        }
    }
}

fn mistake<'a>(mistake: &'a Mistake, fault: Option<&'a Fault>) -> MistakeJson<'a> {
    MistakeJson {
        id: &mistake.id,
        n: mistake.n,
        r#move: mistake.move_number,
        line: mistake.line,
        file: mistake.file.as_deref(),
        message: mistake.message(),
        hint: &mistake.hint,
        pegs: mistake.pegs.as_deref(),
        prints: mistake.prints.as_deref(),
        step: mistake.step,
        fault: fault.map(|it| FaultJson {
            file: &it.file,
            line: it.line,
            evidence: it.evidence,
        }),
    }
}
