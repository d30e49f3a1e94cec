//! Checks a whole workbook, as a student sees it.

use std::ptr;
use std::sync::OnceLock;

use anyhow::{Result, bail};

use super::Judge;
use super::examine::Job;
use super::report::Report;
use super::verdict::{Status, Verdict};
use crate::exercises::workbook::{Exercise, Origin};
use crate::program::sources::Sources;
use crate::system::parallel;

/// One check of the workbook, in which each exercise is read and judged at most once.
///
/// An exercise whose prerequisite does not pass is blocked, so that one mistake is reported once.
pub(crate) struct Round<'a> {
    judge: &'a Judge<'a>,
    origin: Origin,
    /// With none, all the exercises are checked.
    named: &'a [&'a Exercise],
    /// Each answer and its verdict, in the workbook's order.
    results: Vec<OnceLock<(Sources, Verdict)>>,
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
    pub(crate) fn report(&self, early: impl Fn(&Verdict) + Sync) -> Report {
        let chosen = self.chosen();
        let verdicts = parallel::map(&chosen, None, |&exercise| {
            let (_, verdict) = self.result(exercise);
            let counts = !verdict.optional || !self.named.is_empty();
            if ptr::eq(exercise, chosen[0]) && counts && verdict.status == Status::Passed {
                early(verdict);
            }
            verdict.clone()
        });
        match self.named {
            [] => Report::of_workbook(verdicts, self.judge.workbook.parts.clone()),
            _ => Report::of_named(verdicts),
        }
    }

    /// The slow half, which adds the faulty line of each answer that fails.
    pub(crate) fn with_faults(&self, report: Report) -> Report {
        let exercises = parallel::map(&self.chosen(), None, |&exercise| {
            let (sources, mut verdict) = self.result(exercise).clone();
            let needed = self.judge.workbook.prerequisite(exercise);
            if verdict.status == Status::Failed {
                let imported = needed.map(|it| &self.result(it).0);
                self.judge.locate(
                    Job {
                        exercise,
                        sources: &sources,
                        imported,
                    },
                    &mut verdict,
                );
            }
            verdict
        });
        Report {
            exercises,
            ..report
        }
    }

    fn chosen(&self) -> Vec<&'a Exercise> {
        let is_named = |exercise| self.named.iter().any(|&name| ptr::eq(name, exercise));
        let all = self.judge.workbook.exercises.iter();
        all.filter(|&each| self.named.is_empty() || is_named(each))
            .collect()
    }

    fn result(&self, exercise: &Exercise) -> &(Sources, Verdict) {
        let mut all = self.judge.workbook.exercises.iter();
        let index = all.position(|each| ptr::eq(each, exercise));
        self.results[index.expect("the exercise is this workbook's")].get_or_init(|| {
            let sources = self.judge.workbook.sources(exercise, self.origin);
            let judged =
                sources.and_then(|it| self.verdict(exercise, &it).map(|verdict| (it, verdict)));
            judged.unwrap_or_else(|error| (Sources::new(""), Verdict::of_error(exercise, &error)))
        })
    }

    fn verdict(&self, exercise: &Exercise, sources: &Sources) -> Result<Verdict> {
        let unjudged = |status| Ok(Verdict::unjudged(exercise, sources, status));
        if self.is_untouched(exercise, sources) {
            return unjudged(Status::NotStarted);
        }
        let prerequisite = self.judge.workbook.prerequisite(exercise);
        let imported = match prerequisite.map(|needed| self.result(needed)) {
            None => None,
            Some((
                sources,
                Verdict {
                    status: Status::Passed,
                    ..
                },
            )) => Some(sources),
            Some((
                _,
                Verdict {
                    error: Some(error), ..
                },
            )) => bail!("{error}"),
            Some(_) => return unjudged(Status::Blocked),
        };
        self.judge.verdict(Job {
            exercise,
            sources,
            imported,
        })
    }

    /// A skeleton needs no compile. `checker verify` proves that each reaches its `todo!()`.
    fn is_untouched(&self, exercise: &Exercise, answer: &Sources) -> bool {
        let skeleton = self.judge.workbook.sources(exercise, Origin::Skeletons);
        let text = answer.root_text().filter(|text| text.contains("todo!"));
        text.is_some() && skeleton.is_ok_and(|skeleton| skeleton.root_text() == text)
    }
}
