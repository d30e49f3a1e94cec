//! A faulty line, and the evidence against it.

use serde::{Deserialize, Serialize};

use crate::calls::anatomy::Phase;
use crate::program::protocol::{self, Site};
use crate::program::sources::Sources;

/// So much of a line is kept.
const MOST_COLUMNS: usize = 200;

/// The line that causes a mistake, which may be far from the line at which it shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]

pub struct Fault {
    /// The student's file, from the workbook's root.
    pub file: String,
    /// The line, from 1.
    pub line: u32,
    pub(crate) evidence: Evidence,
    /// The text of the line.
    pub(crate) code: String,
    /// What the evidence shows about it. This never gives a repair away.
    pub(crate) reason: String,
    /// The repair, as the lines to take out and to put in.
    pub(crate) change: Option<String>,
}

/// What the search for a faulty line comes to.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Located {
    pub(crate) fault: Option<Fault>,
    /// Whether one small change makes the answer pass, though that may be no line to show.
    pub(crate) is_near_miss: bool,
    /// The step that a repair lies in, where that says more than the calls did.
    pub(crate) step: Option<Phase>,
}

/// How a line is known to be faulty, from the strongest way down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Evidence {
    /// A small change to it makes the answer pass.
    Repair,
    /// The recorded calls show a fact about it, such as that its result is never used.
    Calls,
    /// The compiler warns of it.
    Compiler,
}

impl Fault {
    /// Gives `None` unless `site` is a line of `answer`.
    pub(super) fn new(
        answer: &Sources,
        site: Site,
        evidence: Evidence,
        reason: String,
    ) -> Option<Self> {
        let (file, _) = source(answer, site)?;
        let code = answer.line(file, site.line)?;
        Some(Fault {
            file: file.to_owned(),
            line: site.line,
            evidence,
            code: code.chars().take(MOST_COLUMNS).collect(),
            reason,
            change: None,
        })
    }
}

/// The path and the text of the file that `site` is in.
pub(super) fn source(answer: &Sources, site: Site) -> Option<(&str, &str)> {
    answer
        .rust_files()
        .find(|(path, _)| protocol::file_id(path) == site.file)
}
