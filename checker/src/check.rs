//! Checks a whole workbook, as a student sees it.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::{Mutex, OnceLock};
use std::{iter, ptr, thread};

use crate::error::{Error, Result};
use crate::judge::Judge;
use crate::report::checked::Checked;
use crate::report::score::{ExerciseReport, Report, Status};
use crate::sources::Sources;
use crate::workbook::{Exercise, Origin};

/// Checks the `named` exercises, or all of them if none is named.
///
/// An exercise whose prerequisite does not pass is blocked, so that one mistake is reported once.
pub fn workbook(judge: &Judge, origin: Origin, named: &[&Exercise]) -> Report {
    Round::new(judge, origin, named).verdicts(|_| {}).report
}

/// Like [`workbook`], with the faulty lines.
pub(crate) fn in_full(judge: &Judge, origin: Origin, named: &[&Exercise]) -> Checked {
    let round = Round::new(judge, origin, named);
    round.with_faults(round.verdicts(|_| {}))
}

/// An answer, and what was made of it.
struct Judged {
    answer: Sources,
    report: ExerciseReport,
}

/// One check of the workbook, in which each exercise is read and judged at most once.
pub(crate) struct Round<'a> {
    judge: &'a Judge<'a>,
    origin: Origin,
    named: &'a [&'a Exercise],
    /// In the workbook's order.
    results: Vec<OnceLock<Result<Judged>>>,
}

impl<'a> Round<'a> {
    pub(crate) fn new(judge: &'a Judge, origin: Origin, named: &'a [&'a Exercise]) -> Self {
        let results = judge.workbook.exercises.iter().map(|_| OnceLock::new());
        Round {
            judge,
            origin,
            named,
            results: results.collect(),
        }
    }

    /// The quick half of a check. If the first exercise passes, `early` hears of that at once, while
    /// those that import it are still to be judged.
    pub(crate) fn verdicts(&self, early: impl Fn(&ExerciseReport) + Sync) -> Checked {
        let chosen = self.chosen();
        in_parallel(&chosen, |exercise| {
            if let Ok(Judged { report, .. }) = self.result(exercise)
                && ptr::eq(exercise, chosen[0])
                && report.status == Status::Passed
            {
                early(report);
            }
        });
        let reports = chosen.iter().map(|exercise| match self.result(exercise) {
            Ok(judged) => judged.report.clone(),
            Err(error) => ExerciseReport::fault(exercise, error),
        });
        Checked {
            report: match self.named {
                [] => Report::of_workbook(reports.collect()),
                _ => Report::of_named(reports.collect()),
            },
            faults: BTreeMap::new(),
        }
    }

    /// The slow half, which finds the faulty line of each answer that fails.
    pub(crate) fn with_faults(&self, verdicts: Checked) -> Checked {
        let judged = |exercise| self.result(exercise).as_ref().ok();
        let mut failing = self.chosen();
        failing.retain(|&it| judged(it).is_some_and(|it| it.report.status == Status::Failed));
        let faults = Mutex::new(BTreeMap::new());
        in_parallel(&failing, |exercise| {
            let imported = self.judge.workbook.prerequisite(exercise).and_then(judged);
            let fault = judged(exercise).and_then(|Judged { answer, report, .. }| {
                let imported = imported.map(|it| &it.answer);
                // The verdict stands even if the search breaks down.
                self.judge
                    .locate_or_recall(exercise, answer, imported, report)
                    .ok()?
            });
            if let (Some(fault), Ok(mut faults)) = (fault, faults.lock()) {
                faults.insert(exercise.name().to_owned(), fault);
            }
        });
        Checked {
            faults: faults.into_inner().unwrap_or_default(),
            ..verdicts
        }
    }

    fn chosen(&self) -> Vec<&'a Exercise> {
        let is_named = |exercise| self.named.iter().any(|&name| ptr::eq(name, exercise));
        let all = self.judge.workbook.exercises.iter();
        all.filter(|&each| self.named.is_empty() || is_named(each))
            .collect()
    }

    fn result(&self, exercise: &Exercise) -> &Result<Judged> {
        let mut all = self.judge.workbook.exercises.iter();
        let index = all.position(|each| ptr::eq(each, exercise));
        self.results[index.expect("the exercise is this workbook's")].get_or_init(|| {
            let answer = self.judge.workbook.sources(exercise, self.origin)?;
            let report = self.report(exercise, &answer)?;
            Ok(Judged { answer, report })
        })
    }

    fn report(&self, exercise: &Exercise, answer: &Sources) -> Result<ExerciseReport> {
        let unjudged = |status| Ok(ExerciseReport::unjudged(exercise, answer, status));
        if self.is_untouched(exercise, answer) {
            return unjudged(Status::NotStarted);
        }
        let prerequisite = self.judge.workbook.prerequisite(exercise);
        let imported = match prerequisite.map(|needed| self.result(needed)) {
            None => None,
            Some(Ok(needed)) if needed.report.status == Status::Passed => Some(&needed.answer),
            Some(Ok(_)) => return unjudged(Status::Blocked),
            Some(Err(error)) => return Err(Error::clone(error)),
        };
        let mut report = self.judge.judge_or_recall(exercise, answer, imported)?;
        if report.status == Status::Failed
            && let percent @ 1.. = self.judge.workbook.near_miss_percent(exercise)?
        {
            let fault = self
                .judge
                .locate_or_recall(exercise, answer, imported, &report)?;
            report.allow_for_near_miss(fault.as_ref(), percent);
        }
        Ok(report)
    }

    /// A skeleton needs no compile. `checker verify` proves that each reaches its `todo!()`.
    fn is_untouched(&self, exercise: &Exercise, answer: &Sources) -> bool {
        let skeleton = self.judge.workbook.sources(exercise, Origin::Skeletons);
        let text = answer.root_text().filter(|text| text.contains("todo!"));
        text.is_some() && skeleton.is_ok_and(|skeleton| skeleton.root_text() == text)
    }
}

/// Has the machine's cores share the exercises. Most are answered from the cache at once.
fn in_parallel<'a>(exercises: &[&'a Exercise], work: impl Fn(&'a Exercise) + Sync) {
    let queue = Mutex::new(exercises.iter().copied());
    let next = || queue.lock().ok()?.next();
    let worker = || iter::from_fn(next).for_each(&work);
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        for _ in 1..cores.min(exercises.len()) {
            scope.spawn(worker);
        }
        worker();
    });
}
