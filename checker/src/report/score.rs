//! Gives points for findings. The types here are the JSON report, field for field.

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::fault::found::Fault;
use crate::kind::findings::{Examination, Findings, Measured};
use crate::mistake::Mistake;
use crate::sources::Sources;
use crate::trace::recurrence::Recurrence;
use crate::workbook::{Exercise, Origin, Role};

/// The version of the JSON format. Fields may be added within a version, and are never removed.
pub const VERSION: u32 = 1;

/// The verdict on some exercises.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    /// The format's [`VERSION`].
    pub version: u32,
    /// The verdict on the exercises that count: those named, or else the required ones.
    pub status: Overall,
    /// Their points.
    pub points: u32,
    /// The points that they could earn.
    pub max_points: u32,
    /// Each exercise, in the workbook's order.
    pub exercises: Vec<ExerciseReport>,
}

/// The verdict on all the exercises that count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Overall {
    /// Every one passes.
    Passed,
    /// At least one does not.
    Failed,
    /// The tool could not judge one.
    Error,
}

/// The verdict on one exercise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExerciseReport {
    /// The exercise's name.
    pub name: String,
    /// The verdict.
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
    /// What the checks that are worth no points found.
    pub advice: Vec<Advice>,
    /// A row for each N that was run to the end.
    pub measured: Vec<Measured>,
    /// What was proved, if it passed.
    pub summary: Option<String>,
    /// The fault of the tool, if the status is `error`.
    pub error: Option<String>,
    /// Its recurrence, if it passed and one fits.
    pub recurrence: Option<Recurrence>,
}

/// The verdict on one exercise, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// It earns every point.
    Passed,
    /// It has a mistake.
    Failed,
    /// A `todo!()` is still reached.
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

/// A mistake that costs nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// The kind of mistake.
    pub id: String,
    /// What could be better.
    pub message: String,
}

impl Report {
    /// A report in which the required exercises count.
    pub fn of_workbook(exercises: Vec<ExerciseReport>) -> Self {
        Report::counting(exercises, |exercise| !exercise.optional)
    }

    /// A report in which every exercise counts.
    pub fn of_named(exercises: Vec<ExerciseReport>) -> Self {
        Report::counting(exercises, |_| true)
    }

    fn counting(exercises: Vec<ExerciseReport>, counts: fn(&&ExerciseReport) -> bool) -> Self {
        let counted = || exercises.iter().filter(counts);
        let status = if counted().any(|exercise| exercise.status == Status::Error) {
            Overall::Error
        } else if counted().all(|exercise| exercise.status == Status::Passed) {
            Overall::Passed
        } else {
            Overall::Failed
        };
        Report {
            version: VERSION,
            status,
            points: counted().map(|exercise| exercise.points).sum(),
            max_points: counted().map(|exercise| exercise.max_points).sum(),
            exercises,
        }
    }

    /// The exercise to work on next: one that has a mistake, or else one that does not pass yet.
    /// Of several, it is the first that is required.
    pub fn next(&self) -> Option<&ExerciseReport> {
        let open = self.exercises.iter();
        let open = open.filter(|exercise| exercise.status != Status::Passed);
        open.min_by_key(|exercise| (exercise.status != Status::Failed, exercise.optional))
    }
}

impl ExerciseReport {
    /// The report on an exercise that was not run.
    pub fn unjudged(exercise: &Exercise, answer: &Sources, status: Status) -> Self {
        let checks = exercise.points.iter().map(|&(check, points)| CheckReport {
            name: check.name().to_owned(),
            status: CheckStatus::Skipped,
            points: 0,
            max_points: points,
        });
        ExerciseReport {
            name: exercise.name().to_owned(),
            status,
            points: 0,
            max_points: exercise.max_points(),
            optional: exercise.role == Role::Optional,
            file: format!("{}/{}", answer.folder(), exercise.file_in_folder()),
            checks: checks.collect(),
            mistake: None,
            advice: Vec::new(),
            measured: Vec::new(),
            summary: None,
            error: None,
            recurrence: None,
        }
    }

    /// The report on an exercise that the tool failed to judge.
    pub fn fault(exercise: &Exercise, error: &Error) -> Self {
        let answer = Sources::new(&exercise.path(Origin::Exercises));
        ExerciseReport {
            error: Some(error.to_string()),
            ..ExerciseReport::unjudged(exercise, &answer, Status::Error)
        }
    }

    /// Gives the points that the findings have earned.
    pub fn score(exercise: &Exercise, answer: &Sources, findings: Findings) -> Self {
        let mut report = ExerciseReport::unjudged(exercise, answer, Status::NotStarted);
        if let Findings::Examined(found) = findings {
            report.take_in(*found);
        }
        report
    }

    /// Raises the points to `percent` of the most, rounded down, if one small change mends `fault`.
    pub fn allow_for_near_miss(&mut self, fault: Option<&Fault>, percent: u32) {
        if fault.is_some_and(|it| it.is_near_miss) {
            self.points = self.points.max(self.max_points * percent.min(99) / 100);
        }
    }

    /// Whether it has more points than its checks have earned, for being a near miss.
    pub(crate) fn is_near_miss(&self) -> bool {
        self.status == Status::Failed && self.points > self.checks.iter().map(|it| it.points).sum()
    }

    fn take_in(&mut self, found: Examination) {
        for check in &mut self.checks {
            if found.failed.iter().any(|(name, _)| *name == check.name) {
                check.status = CheckStatus::Failed;
            } else if found.held.contains(&check.name) {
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
        let (costly, free): (Vec<_>, Vec<_>) =
            found.failed.into_iter().partition(|(name, _)| counts(name));
        if self.points == self.max_points {
            self.status = Status::Passed;
            self.summary = Some(found.summary);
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
            let advice = |(_, Mistake { id, message, .. })| Advice { id, message };
            let untold = free
                .into_iter()
                .filter(|(_, it)| self.mistake.as_ref() != Some(it));
            self.advice = untold.map(advice).collect();
        }
    }
}
