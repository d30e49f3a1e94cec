//! What `run`, `play` and `trace` share: an answer, built and ready to be watched.

use anyhow::{Error, Result};

use super::{Context, verdict};
use crate::exercises::contract::Task;
use crate::exercises::hanoi::PREREQUISITE;
use crate::exercises::workbook::{Exercise, Origin};
use crate::explain::compile;
use crate::judge::Judge;
use crate::judge::examine::Job;
use crate::judge::verdict::{Status, Verdict};
use crate::program::protocol::Case;
use crate::program::run::program::Program;
use crate::program::sources::Sources;
use crate::program::syntax::probes::Detail;
use crate::system::text::{printable, wrap};

/// No exercise has an example that is larger.
const LARGEST_SIZE: u32 = 64;

/// One answer to one exercise.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub(crate) context: &'a Context,
    pub(crate) exercise: &'a Exercise,
    pub(crate) task: Task,
    pub(crate) origin: Origin,
}

/// Why an answer cannot be watched, in words for the student.
pub(crate) struct Unbuilt(pub(crate) String);

impl<'a> Subject<'a> {
    /// Fails unless the exercise has code that can be run.
    pub(crate) fn new(context: &'a Context, name: &str, origin: Origin) -> Result<Self> {
        let exercise = context.workbook.exercise(name)?;
        Ok(Subject {
            context,
            exercise,
            task: exercise.task(&context.judge()?.builder)?,
            origin,
        })
    }
    /// The answer's program, and the files that it was built from.
    pub(crate) fn build(
        self,
        judge: &Judge,
        detail: Detail,
    ) -> Result<Result<(Program, Sources), Unbuilt>> {
        let (workbook, exercise) = (&self.context.workbook, self.exercise);
        let mut imported = None;
        if let Some(needed) = workbook.prerequisite(exercise) {
            if verdict::on(judge, needed, self.origin)?.status != Status::Passed {
                let name = exercise.name();
                let why = format!("{name} needs {PREREQUISITE}, which does not pass yet.");
                return Ok(Err(Unbuilt(self.with_help(&wrap(&why, "  "), needed))));
            }
            imported = Some(workbook.sources(needed, self.origin)?);
        }

        let answer = workbook.sources(exercise, self.origin)?;
        let job = Job {
            exercise,
            sources: &answer,
            imported: imported.as_ref(),
        };
        Ok(match job.build(&judge.builder, detail)? {
            Ok(program) => Ok((program, answer)),
            Err(failure) => {
                let mistake = compile::diagnose(&failure, &answer, self.task.driver.signature);
                let style = self.context.writer.style;
                let why = style.render(&style.mistake(&mistake, None));
                Err(Unbuilt(self.with_help(&why, exercise)))
            }
        })
    }

    /// The case of this size.
    pub(crate) fn example(self, size: u32) -> Result<Case> {
        let contract = self.task.contract;
        contract.example(size).ok_or_else(|| {
            let sizes =
                Vec::from_iter((0..=LARGEST_SIZE).filter(|&n| contract.example(n).is_some()));
            let name = self.exercise.name();
            Error::msg(match sizes[..] {
                [] => format!("{name} has no small case to show. Give one, with `--input`."),
                [least, .., most] if sizes.len() as u32 == most - least + 1 => {
                    format!("for {name}, choose a size from {least} to {most}.")
                }
                _ => format!("for {name}, choose one of the sizes {sizes:?}, or use `--input`."),
            })
        })
    }

    /// What `check` says of an answer that fails, without the prints that have just been shown.
    pub(crate) fn diagnosis(self, verdict: &Verdict) -> Option<String> {
        let mut verdict = verdict.clone();
        verdict.mistake.as_mut()?.prints = None;
        let Context { workbook, writer } = self.context;
        Some(writer.diagnosis(&verdict, workbook))
    }

    /// What to say of an answer that has reached a `todo!()`.
    pub(crate) fn unfinished(self) -> String {
        let file = self.exercise.file(self.origin);
        format!("The code reached a `todo!()`. There is still something to write in {file}.")
    }

    /// What went wrong, and the command that tells more about `exercise`.
    fn with_help(self, what: &str, exercise: &Exercise) -> String {
        let whose = match self.origin {
            Origin::Solutions => " --solutions",
            _ => "",
        };
        let check = format!("check {}{whose}", exercise.name());
        let command = printable(&self.context.writer.suggest(&check));
        format!("\n{what}\n\n  More help: {command}")
    }
}
