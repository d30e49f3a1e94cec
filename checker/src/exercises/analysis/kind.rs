//! The sheet, as the rest of the checker sees it.

use super::answers::FILE;
use super::questions::{self, CHECKS};
use super::{marking, mistakes};
use crate::error::{Error, Result};
use crate::kind::findings::{Check, Findings};
use crate::kind::{Kind, Paper};
use crate::mistake::MistakeKind;
use crate::run::answer::Answer;

pub(crate) struct Analysis;

impl Paper for Analysis {
    fn file(&self) -> &'static str {
        FILE
    }

    fn mark(&self, text: &str) -> Findings {
        marking::mark(text)
    }

    fn worked_example(&self, check: &str) -> &'static str {
        questions::worked_example(check)
    }
}

/// It has no function, so nothing is ever built or run.
impl Kind for Analysis {
    fn name(&self) -> &'static str {
        "analysis"
    }

    fn paper(&self) -> Option<&dyn Paper> {
        Some(self)
    }

    fn checks(&self) -> &'static [Check] {
        &CHECKS
    }

    fn mistakes(&self) -> Vec<MistakeKind> {
        mistakes::KINDS.to_vec()
    }

    fn size_in_words(&self, n: u32) -> String {
        format!("n = {n}")
    }

    fn require_definition(&self) -> Result<()> {
        Err(Error::new(
            "analysis is a sheet of questions, with no code of yours to run. Use `check` or `hint` on it.",
        ))
    }

    fn signature(&self) -> &'static str {
        ""
    }

    fn driver(&self) -> &'static str {
        ""
    }

    fn examine(&self, _: &dyn Answer) -> Findings {
        Findings::NotStarted
    }
}
