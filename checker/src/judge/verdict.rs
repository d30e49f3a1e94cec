//! What the judge makes of one answer.

use anyhow::Error;
use serde::{Deserialize, Serialize};

use super::runner::Repeatability;
use crate::calls::recurrence::Recurrence;
use crate::exercises::findings::{Findings, Measured};
use crate::exercises::mistake::Mistake;
use crate::exercises::workbook::{Exercise, Origin, Role};
use crate::explain::fault::{Fault, Located};
use crate::program::sources::Sources;

/// The verdict on one answer. Its own JSON is for caches, and [`Verdict::json`] is the public one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Verdict {
    /// The exercise's name.
    pub name: String,
    /// Whether it passes.
    pub status: Status,
    /// The points earned.
    pub points: u32,
    /// The points of a right answer.
    pub max_points: u32,
    /// Whether it is outside the default total.
    pub optional: bool,
    /// The answer's main file, from the workbook's root.
    pub file: String,
    /// Each check.
    pub checks: Vec<CheckReport>,
    /// What went wrong, if it failed.
    pub mistake: Option<Mistake>,
    /// Where that shows, as in " with 2 disks, at move 3". It is empty if that is not known.
    pub(crate) moment: String,
    /// The line that causes it, once that has been looked for.
    pub fault: Option<Fault>,
    /// What the checks that are worth no points found.
    pub advice: Vec<Mistake>,
    /// A row for each N that was run to the end.
    pub(crate) measured: Vec<Measured>,
    /// What was proved, if it passed.
    pub summary: Option<String>,
    /// What was measured for that, where no disks move.
    pub(crate) table: Option<String>,
    /// The fault of the tool, if the status is `error`.
    pub error: Option<String>,
    /// Its recurrence, if it passed and one fits.
    pub(crate) recurrence: Option<Recurrence>,
    /// Whether it may be kept.
    pub repeatability: Repeatability,
}

/// The verdict on one exercise, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// It earns every point.
    Passed,
    /// It has a mistake.
    Failed,
    /// Nothing is written in its function.
    NotStarted,
    /// It waits for `move_disk` to pass.
    Blocked,
    /// The tool failed. This says nothing about the answer.
    Error,
}

/// The result of one check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckReport {
    /// The check's name.
    pub name: String,
    /// Whether it held.
    pub status: CheckStatus,
    /// The points that it earned.
    pub points: u32,
    /// The points that it is worth.
    pub max_points: u32,
}

/// Whether a check held.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CheckStatus {
    /// It held in every case.
    Passed,
    /// It did not.
    Failed,
    /// The answer did not get far enough to show.
    Skipped,
}

impl Verdict {
    /// The verdict on an exercise that was not run.
    pub fn unjudged(exercise: &Exercise, answer: &Sources, status: Status) -> Self {
        let checks = exercise.points.iter().map(|&(check, points)| CheckReport {
            name: check.name().to_owned(),
            status: CheckStatus::Skipped,
            points: 0,
            max_points: points,
        });
        Verdict {
            name: exercise.name().to_owned(),
            status,
            points: 0,
            max_points: exercise.max_points(),
            optional: exercise.role == Role::Optional,
            file: format!("{}/{}", answer.folder(), exercise.file_in_folder()),
            checks: checks.collect(),
            mistake: None,
            moment: String::new(),
            fault: None,
            advice: Vec::new(),
            measured: Vec::new(),
            summary: None,
            table: None,
            error: None,
            recurrence: None,
            repeatability: Repeatability::Repeatable,
        }
    }

    /// The verdict on an exercise that the tool failed to judge.
    pub(crate) fn of_error(exercise: &Exercise, error: &Error) -> Self {
        let answer = Sources::new(&exercise.path(Origin::Exercises));
        Verdict {
            error: Some(format!("{error:#}")),
            ..Verdict::unjudged(exercise, &answer, Status::Error)
        }
    }

    /// Gives the points that the findings have earned.
    pub(crate) fn score(
        exercise: &Exercise,
        answer: &Sources,
        findings: Option<Findings>,
        size_in_words: impl Fn(u32) -> String,
    ) -> Self {
        let mut verdict = Verdict::unjudged(exercise, answer, Status::NotStarted);
        if let Some(found) = findings {
            verdict.take_in(found);
        }
        if let Some(Mistake { n, move_number, .. }) = verdict.mistake {
            let size = n.map(|n| format!(" with {}", size_in_words(n)));
            let at = move_number.map(|number| format!(", at move {number}"));
            verdict.moment = size.into_iter().chain(at).collect();
        }
        verdict
    }

    /// Adds what the search for a line has found. If one small change mends the answer, its points
    /// rise to `percent` of the most, rounded down.
    pub(crate) fn take_in_search(&mut self, located: Located, percent: u32) {
        if located.is_near_miss {
            self.points = self.points.max(self.max_points * percent / 100);
        }
        if let Some(mistake) = &mut self.mistake {
            mistake.step = located.step.or(mistake.step);
        }
        self.fault = located.fault;
    }

    /// Whether it has more points than its checks have earned, for being a near miss.
    pub(crate) fn is_near_miss(&self) -> bool {
        self.status == Status::Failed && self.points > self.checks.iter().map(|it| it.points).sum()
    }

    fn take_in(&mut self, found: Findings) {
        for check in &mut self.checks {
            if found.failed.iter().any(|(it, _)| it.name() == check.name) {
                check.status = CheckStatus::Failed;
            } else if found.held.iter().any(|it| it.name() == check.name) {
                check.status = CheckStatus::Passed;
                check.points = if found.fatal.is_none() {
                    check.max_points
                } else {
                    0
                };
            }
        }
        self.points = self.checks.iter().map(|check| check.points).sum();
        self.measured = found.measured;

        let counts = |name: &str| {
            self.checks
                .iter()
                .any(|c| c.name == name && c.max_points > 0)
        };
        let (costly, free): (Vec<_>, Vec<_>) = found
            .failed
            .into_iter()
            .partition(|(check, _)| counts(check.name()));
        if self.points == self.max_points {
            self.status = Status::Passed;
            self.summary = Some(found.summary);
            self.table = found.table;
            self.recurrence = found.recurrence;
        } else {
            self.status = Status::Failed;
            let first = costly.iter().chain(&free).next();
            self.mistake = found
                .fatal
                .clone()
                .or(first.map(|(_, mistake)| mistake.clone()));
        }
        if found.fatal.is_none() {
            let free = free.into_iter().map(|(_, mistake)| mistake);
            self.advice = free
                .filter(|it| self.mistake.as_ref() != Some(it))
                .collect();
        }
    }
}
