//! What the checker's judge makes of one answer.

use std::ops::Deref;
use std::sync::Arc;

use checker::Fault;
use checker::report::ExerciseReport;
use serde::{Deserialize, Serialize};

/// What the judge said about an answer. Students who sent the same answer share it.
pub(crate) type Verdict = Arc<Judged>;

/// A report, and the faulty line if there is evidence for one.
#[derive(Serialize, Deserialize)]
pub(crate) struct Judged {
    pub(crate) report: ExerciseReport,
    pub(crate) fault: Option<Fault>,
}

impl Deref for Judged {
    type Target = ExerciseReport;

    fn deref(&self) -> &ExerciseReport {
        &self.report
    }
}
