//! What the search for a faulty line is given, and what it can ask to have done.

use crate::build::builder::Attempt;
use crate::build::messages::Messages;
use crate::error::Result;
use crate::kind::Kind;
use crate::protocol::Case;
use crate::run::answer::Answer;
use crate::sources::Sources;
use crate::trace::recording::Trace;

/// An answer that fails.
#[derive(Clone, Copy)]
pub(crate) struct Suspect<'a> {
    pub(crate) kind: &'a dyn Kind,
    pub(crate) answer: &'a Sources,
    /// The crate that it builds on, and that crate's name.
    pub(crate) provided: (&'a Sources, &'a str),
}

/// What comes of judging an edited answer.
pub(crate) enum Outcome {
    Passes,
    /// It fails, in this case if the mistake has one.
    Fails(Option<Case>),
}

/// Builds and runs copies of a suspect. An `Err` is a fault of the tool.
pub(crate) trait Lab {
    /// Builds the copy that a switchboard makes, and lets `work` run it.
    fn on_switchboard<T>(
        &self,
        copy: &Sources,
        work: impl FnOnce(&dyn Answer) -> Result<T>,
    ) -> Result<Attempt<T>>;

    /// Judges a copy in full, just as if the student had saved it.
    fn judge(&self, copy: &Sources) -> Result<Outcome>;

    /// Records one case of the suspect, unless it cannot be built with values.
    fn trace(&self, case: &Case) -> Result<Option<Trace>>;

    /// What the compiler says of the suspect when these lints are errors.
    fn lint(&self, lints: &[&str]) -> Result<Messages>;
}
