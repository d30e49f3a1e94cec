//! An answer that can also be traced, by a second program that is built only if it is needed.

use std::cell::{OnceCell, Ref};

use super::answer::{Answer, Run};
use super::program::Program;
use super::runner::{Repeatability, Runner};
use crate::error::{Error, Result};
use crate::protocol::Case;
use crate::trace::census::Census;
use crate::trace::recording::Trace;

/// Builds the program that reports values, if the answer allows that.
type Build<'a> = &'a dyn Fn() -> Result<Option<Program>>;

pub(crate) struct Witness<'a> {
    runner: Runner<'a>,
    build: Build<'a>,
    second: OnceCell<Result<Option<Program>>>,
    fault: OnceCell<Error>,
}

impl<'a> Witness<'a> {
    pub(crate) fn new(program: &'a Program, build: Build<'a>) -> Self {
        Witness {
            runner: Runner::new(program),
            build,
            second: OnceCell::new(),
            fault: OnceCell::new(),
        }
    }

    /// Fails if the tool failed in any build or run.
    pub(crate) fn finish(self) -> Result<(Repeatability, Census)> {
        match self.fault.into_inner() {
            Some(error) => Err(error),
            None => self.runner.finish_with_census(),
        }
    }
}

impl Answer for Witness<'_> {
    fn run(&self, cases: Vec<Case>) -> Box<dyn Iterator<Item = Run> + '_> {
        self.runner.run(cases)
    }

    fn census(&self) -> Option<Ref<'_, Census>> {
        self.runner.census()
    }

    fn traced(&self, case: &Case) -> Option<Trace> {
        let trace = match self.second.get_or_init(self.build) {
            Ok(program) => program.as_ref()?.trace(case),
            Err(error) => Err(error.clone()),
        };
        trace.map_err(|error| self.fault.set(error)).ok()
    }
}
