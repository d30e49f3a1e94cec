//! Does the builds and runs that the search for a faulty line asks for.

use anyhow::Result;

use super::examine::{Job, examine};
use super::runner::{self, Runner};
use super::verdict::Status;
use crate::calls::recording::Trace;
use crate::exercises::answer::Answer;
use crate::exercises::mistake::Mistake;
use crate::explain::fault::Located;
use crate::explain::lab::{Lab, MutantResult, Suspect};
use crate::explain::{self, compile};
use crate::program::build::builder::{BuildResult, Builder};
use crate::program::build::harness::Driver;
use crate::program::build::messages::Messages;
use crate::program::protocol::Case;
use crate::program::sources::Sources;
use crate::program::syntax::probes::Detail;

/// The line that causes `mistake`. It takes several builds, which are confined like any other.
pub(super) fn locate(builder: &Builder, job: Job, mistake: &Mistake) -> Result<Located> {
    if !job.exercise.is_code() {
        return Ok(Located::default());
    }
    let task = job.exercise.task(builder)?;
    let suspect = Suspect {
        task,
        answer: job.sources,
        provided: builder.provided_crate(),
    };
    let lab = JobLab {
        builder,
        job,
        driver: task.driver,
    };
    if !compile::is_unbuilt(mistake) {
        explain::locate(suspect, mistake, &lab)
    } else if job.exercise.near_miss_percent > 0 {
        explain::unbuilt::find(suspect, &lab)
    } else {
        // The compiler has named a line already, and no points depend on a repair.
        Ok(Located::default())
    }
}

struct JobLab<'a> {
    builder: &'a Builder,
    job: Job<'a>,
    driver: Driver<'a>,
}

impl Lab for JobLab<'_> {
    fn with_schema<T>(
        &self,
        copy: &Sources,
        work: impl FnOnce(&dyn Answer) -> Result<T>,
    ) -> Result<BuildResult<T>> {
        let program = match self.builder.schema(&self.driver, copy, self.job.imported)? {
            Ok(program) => program,
            Err(failure) => return Ok(Err(failure)),
        };
        let runner = Runner::new(&program);
        let result = work(&runner)?;
        runner.finish()?;
        Ok(Ok(result))
    }

    fn judge(&self, sources: &Sources) -> Result<MutantResult> {
        let verdict = examine(
            self.builder,
            Job {
                sources,
                ..self.job
            },
            &|| {},
        )?;
        Ok(match verdict.status {
            Status::Passed => MutantResult::Passes,
            _ => MutantResult::Fails(verdict.mistake.and_then(|it| it.case)),
        })
    }

    fn trace(&self, case: &Case) -> Result<Option<Trace>> {
        let program = self.job.build(self.builder, Detail::Values)?.ok();
        let trace = program.map(|it| runner::trace(&it, &case.with_short_timeout()));
        trace.transpose()
    }

    fn lint(&self, lints: &[&str]) -> Result<Messages> {
        let Job {
            sources, imported, ..
        } = self.job;
        self.builder.lint(&self.driver, sources, imported, lints)
    }
}
