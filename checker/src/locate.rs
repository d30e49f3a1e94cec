//! Does the builds and runs that the search for a faulty line asks for.

use crate::build::builder::Attempt;
use crate::build::cache::fingerprint;
use crate::build::messages::Messages;
use crate::error::Result;
use crate::fault;
use crate::fault::found::Fault;
use crate::fault::lab::{Lab, Outcome, Suspect};
use crate::judge::{self, Judge};
use crate::mistake::compile;
use crate::process::halt::Halt;
use crate::protocol::Case;
use crate::report::score::{ExerciseReport, Status};
use crate::run::answer::Answer;
use crate::run::runner::Runner;
use crate::sources::Sources;
use crate::syntax::probes::Detail;
use crate::trace::recording::Trace;
use crate::workbook::Exercise;

impl Judge<'_> {
    /// The faulty line of `answer`, on which this judge has just given `report`. It takes several
    /// builds, which are confined like any other, and changes no file. An `Err` is a fault of the tool.
    pub fn locate(
        &self,
        exercise: &Exercise,
        answer: &Sources,
        prerequisite: Option<&Sources>,
        report: &ExerciseReport,
    ) -> Result<Option<Fault>> {
        let Some(mistake) = report.mistake.as_ref().filter(|_| exercise.is_code()) else {
            return Ok(None);
        };
        let suspect = Suspect {
            kind: exercise.kind,
            answer,
            provided: self.builder.provided_crate(),
        };
        let bench = Bench {
            judge: self,
            exercise,
            answer,
            prerequisite,
        };
        if !compile::is_unbuilt(mistake) {
            fault::locate(suspect, mistake, &bench)
        } else if self.workbook.near_miss_percent(exercise)? > 0 {
            fault::unbuilt::find(suspect, &bench)
        } else {
            // The compiler has named a line already, and no points depend on a repair.
            Ok(None)
        }
    }

    /// Like [`Judge::locate`], but remembered.
    pub(crate) fn locate_or_recall(
        &self,
        exercise: &Exercise,
        answer: &Sources,
        prerequisite: Option<&Sources>,
        report: &ExerciseReport,
    ) -> Result<Option<Fault>> {
        let message = report.mistake.as_ref().map(|it| &it.message);
        let (name, key) = self.entry(exercise, answer, prerequisite);
        // The points decide what passes.
        let points = (&exercise.points, self.workbook.near_miss_percent(exercise)?);
        let key = fingerprint(&(key, message, format!("{points:?}")));
        let (name, cache) = (format!("fault-{name}"), &self.builder.cache);
        if let Some(known) = cache.recall(&name, key) {
            return Ok(known);
        }
        let fault = self.locate(exercise, answer, prerequisite, report)?;
        if !Halt::is_on() {
            cache.remember(&name, key, &fault);
        }
        Ok(fault)
    }
}

struct Bench<'a> {
    judge: &'a Judge<'a>,
    exercise: &'a Exercise,
    answer: &'a Sources,
    prerequisite: Option<&'a Sources>,
}

impl Lab for Bench<'_> {
    fn on_switchboard<T>(
        &self,
        copy: &Sources,
        work: impl FnOnce(&dyn Answer) -> Result<T>,
    ) -> Result<Attempt<T>> {
        let driver = judge::driver(self.exercise);
        let program = match self
            .judge
            .builder
            .switchboard(&driver, copy, self.prerequisite)?
        {
            Ok(program) => program,
            Err(failure) => return Ok(Err(failure)),
        };
        let runner = Runner::new(&program);
        let result = work(&runner)?;
        runner.finish()?;
        Ok(Ok(result))
    }

    fn judge(&self, copy: &Sources) -> Result<Outcome> {
        let report = self.judge.judge(self.exercise, copy, self.prerequisite)?;
        Ok(match report.status {
            Status::Passed => Outcome::Passes,
            _ => Outcome::Fails(report.mistake.and_then(|it| it.case)),
        })
    }

    fn trace(&self, case: &Case) -> Result<Option<Trace>> {
        let program = self.judge.program(
            self.exercise,
            self.answer,
            self.prerequisite,
            Detail::Values,
        )?;
        let case = case.clone().hurried();
        program.ok().map(|it| it.trace(&case)).transpose()
    }

    fn lint(&self, lints: &[&str]) -> Result<Messages> {
        let driver = judge::driver(self.exercise);
        self.judge
            .builder
            .lint(&driver, self.answer, self.prerequisite, lints)
    }
}
