//! An answer as an exercise sees it: cases go in, and the record of each comes out.

use std::cell::Ref;

use crate::calls::forest::CallForest;
use crate::calls::recording::Trace;
use crate::program::protocol::Case;
use crate::program::run::Run;

/// Something that can run cases. It lets a contract ask for runs, and do no I/O itself.
pub(crate) trait Answer {
    /// Runs the cases in order. Dropping the iterator stops the rest.
    /// It ends early only after a fault of the tool, which then replaces any verdict.
    fn run(&self, cases: Vec<Case>) -> Box<dyn Iterator<Item = Run> + '_>;

    /// Whether it can be asked to run `case`.
    fn admits(&self, _case: &Case) -> bool {
        true
    }

    /// Runs one case.
    fn run_one(&self, case: Case) -> Option<Run> {
        self.run(vec![case]).next()
    }

    /// Lets anyone who is waiting know that the answer fails, before the slow work of saying why.
    fn announce_failure(&self) {}

    /// The calls that were counted in all the runs so far. Drop it before the next run.
    fn forest(&self) -> Option<Ref<'_, CallForest>> {
        None
    }

    /// The calls of one case, with their values. This takes a second build.
    fn traced(&self, _case: &Case) -> Option<Trace> {
        None
    }

    /// Runs cases in that second build, where the exercise can judge any input.
    fn reviewed(&self, _cases: Vec<Case>) -> Vec<Run> {
        Vec::new()
    }
}
