//! One case, as it is shown. As JSON, a [`Story`] is what book/player/replay.js reads.

mod telling;

use serde::Serialize;

use super::moves::Moves;
use crate::calls::recording::{Call, Cut};
use crate::calls::recurrence::Recurrence;
use crate::program::protocol::{self, Site};

/// The size of the case that is shown when none is asked for, and none fails.
pub(crate) const SMALL: u32 = 3;

/// One case, moment by moment.
#[derive(Serialize)]
pub(crate) struct Story {
    pub(crate) exercise: String,
    #[serde(flatten)]
    pub(crate) moves: Moves,
    pub(crate) ending: Ending,
    pub(crate) files: Vec<SourceFile>,
    pub(crate) calls: Vec<Call>,
    pub(crate) moments: Vec<Frame>,
    /// The first call that broke its promise, although its own calls kept theirs.
    pub(crate) culprit: Option<usize>,
    pub(crate) fault: Option<ShownFault>,
    /// The lines of the faulty step.
    step_lines: Vec<SourceLine>,
    /// What is left out.
    pub(crate) notes: Vec<String>,
    /// The limit at which the recording stopped, if it did.
    #[serde(skip)]
    pub(crate) cut: Option<Cut>,
    /// How this case came out, unless the diagnosis is about this very case.
    #[serde(skip)]
    pub(crate) outcome: Option<String>,
    /// What `check` says of the answer, if it fails.
    #[serde(skip)]
    pub(crate) diagnosis: Option<String>,
    #[serde(skip)]
    pub(crate) recurrence: Option<Recurrence>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct SourceLine {
    /// An index into the story's files.
    pub(crate) file: usize,
    pub(crate) line: u32,
}

#[derive(Serialize)]
pub(crate) struct ShownFault {
    #[serde(flatten)]
    pub(crate) place: SourceLine,
    reason: String,
}

#[derive(Serialize)]
pub(crate) struct Ending {
    /// What is said first, with no mark: how a case went that shows nothing of the answer's fault.
    pub(crate) preface: Option<String>,
    /// Whether the message gets a tick: this case went well, and the answer passes its check.
    pub(crate) solved: bool,
    pub(crate) message: String,
}

#[derive(Serialize)]
pub(crate) struct SourceFile {
    pub(crate) path: String,
    text: String,
}

#[derive(Serialize)]
pub(crate) struct Frame {
    #[serde(flatten)]
    pub(crate) kind: FrameKind,
    /// The call that begins, returns, or is running.
    pub(crate) call: Option<usize>,
    pub(crate) file: Option<usize>,
    pub(crate) line: Option<u32>,
    pub(crate) caption: String,
    pub(crate) mistake: bool,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum FrameKind {
    Call,
    Return,
    /// It is the move with this index.
    Step {
        step: usize,
    },
    Print {
        text: String,
    },
    /// A panic, or any other end but a return. This is its gist.
    Panic {
        text: String,
    },
}

impl Story {
    /// The index of the file that `site` is in.
    pub(crate) fn file(&self, site: Site) -> Option<usize> {
        let mut ids = self.files.iter().map(|file| protocol::file_id(&file.path));
        ids.position(|id| id == site.file && site.line > 0)
    }

    /// Such as `line 12`, or `steps.rs:12` outside the main file.
    pub(crate) fn place(&self, file: Option<usize>, line: Option<u32>) -> Option<String> {
        Some(match (file?, line?) {
            (0, line) => format!("line {line}"),
            (file, line) => format!("{}:{line}", short(&self.files[file].path)),
        })
    }
}

/// A file's path within its crate's sources.
fn short(path: &str) -> &str {
    path.split_once("/src/").map_or(path, |(_, inside)| inside)
}
