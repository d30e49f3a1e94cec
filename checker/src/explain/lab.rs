//! What the search for a faulty line is given, and what it can ask to have done.

use anyhow::Result;

use crate::calls::recording::Trace;
use crate::exercises::answer::Answer;
use crate::exercises::contract::Task;
use crate::program::build::builder::BuildResult;
use crate::program::build::messages::Messages;
use crate::program::protocol::Case;
use crate::program::sources::Sources;

/// An answer that fails.
#[derive(Clone, Copy)]
pub(crate) struct Suspect<'a> {
    pub(crate) task: Task,
    pub(crate) answer: &'a Sources,
    /// The crate that it builds on, and that crate's name.
    pub(crate) provided: (&'a Sources, &'a str),
}

/// What comes of judging an edited answer.
pub(crate) enum MutantResult {
    Passes,
    /// It fails, in this case if the mistake has one.
    Fails(Option<Case>),
}

/// Builds and runs copies of a suspect. An `Err` is a fault of the tool.
pub(crate) trait Lab: Sync {
    /// Builds the copy that a schema makes, and lets `work` run it.
    fn with_schema<T>(
        &self,
        copy: &Sources,
        work: impl FnOnce(&dyn Answer) -> Result<T>,
    ) -> Result<BuildResult<T>>;

    /// Judges a copy in full, just as if the student had saved it.
    fn judge(&self, copy: &Sources) -> Result<MutantResult>;

    /// Records one case of the suspect, unless it cannot be built with values.
    fn trace(&self, case: &Case) -> Result<Option<Trace>>;

    /// What the compiler says of the suspect when these lints are errors.
    fn lint(&self, lints: &[&str]) -> Result<Messages>;
}
