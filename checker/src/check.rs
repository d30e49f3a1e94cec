//! Checks a whole workbook, as a student sees it.

use std::num::NonZero;
use std::sync::{Mutex, OnceLock};
use std::{ptr, thread};

use crate::error::{Error, Result};
use crate::judge::Judge;
use crate::report::checked::Checked;
use crate::report::score::{ExerciseReport, Report, Status};
use crate::sources::Sources;
use crate::trace::recurrence::Recurrence;
use crate::workbook::{Exercise, Origin};

/// Checks the `named` exercises, or all of them if none is named.
///
/// An exercise whose prerequisite does not pass is blocked, so that one mistake is reported once.
pub fn workbook(judge: &Judge, origin: Origin, named: &[&Exercise]) -> Report {
    in_full(judge, origin, named).report
}

/// Like [`workbook`], with the recurrences.
pub(crate) fn in_full(judge: &Judge, origin: Origin, named: &[&Exercise]) -> Checked {
    let all = judge.workbook.exercises.iter();
    let is_named = |exercise: &&Exercise| named.iter().any(|&name| ptr::eq(name, *exercise));
    let chosen: Vec<&Exercise> = all
        .filter(|each| named.is_empty() || is_named(each))
        .collect();

    let round = Round {
        judge,
        origin,
        results: judge
            .workbook
            .exercises
            .iter()
            .map(|_| OnceLock::new())
            .collect(),
    };
    // The machine's cores share the exercises. Most are answered from the cache at once.
    let queue = Mutex::new(chosen.iter());
    let next = || queue.lock().ok()?.next();
    let work = || {
        while let Some(exercise) = next() {
            round.result(exercise);
        }
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        for _ in 1..cores.min(chosen.len()) {
            scope.spawn(work);
        }
        work();
    });

    let reports = chosen.iter().map(|exercise| match round.result(exercise) {
        Ok(judged) => judged.report.clone(),
        Err(error) => ExerciseReport::fault(exercise, error),
    });
    let recurrences = chosen.iter().filter_map(|exercise| {
        let recurrence = round.result(exercise).as_ref().ok()?.recurrence.clone()?;
        Some((exercise.name().to_owned(), recurrence))
    });
    Checked {
        report: match named {
            [] => Report::of_workbook(reports.collect()),
            _ => Report::of_named(reports.collect()),
        },
        recurrences: recurrences.collect(),
    }
}

/// An answer, and what was made of it.
struct Judged {
    answer: Sources,
    report: ExerciseReport,
    recurrence: Option<Recurrence>,
}

/// One check of the workbook, in which each exercise is read and judged at most once.
struct Round<'a> {
    judge: &'a Judge<'a>,
    origin: Origin,
    /// In the workbook's order.
    results: Vec<OnceLock<Result<Judged>>>,
}

impl Round<'_> {
    fn result(&self, exercise: &Exercise) -> &Result<Judged> {
        let mut all = self.judge.workbook.exercises.iter();
        let index = all.position(|each| ptr::eq(each, exercise));
        self.results[index.expect("the exercise is this workbook's")].get_or_init(|| {
            let answer = self.judge.workbook.sources(exercise, self.origin)?;
            let (report, recurrence) = self.report(exercise, &answer)?;
            Ok(Judged {
                answer,
                report,
                recurrence,
            })
        })
    }

    fn report(
        &self,
        exercise: &Exercise,
        answer: &Sources,
    ) -> Result<(ExerciseReport, Option<Recurrence>)> {
        let unjudged = |status| Ok((ExerciseReport::unjudged(exercise, answer, status), None));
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
        self.judge.recall(exercise, answer, imported)
    }

    /// A skeleton needs no compile. `checker verify` proves that each reaches its `todo!()`.
    fn is_untouched(&self, exercise: &Exercise, answer: &Sources) -> bool {
        let skeleton = self.judge.workbook.sources(exercise, Origin::Skeletons);
        let text = answer.root_text().filter(|text| text.contains("todo!"));
        text.is_some() && skeleton.is_ok_and(|skeleton| skeleton.root_text() == text)
    }
}
