//! One student's or group's share of a download, before any of it is read.

use std::fmt;
use std::path::PathBuf;

use super::archive::{Entry, Kind};

/// What one student or group handed in.
pub struct Submission {
    /// The course site's id, or the name of the student's folder.
    pub id: String,
    /// The name, as the download spells it.
    pub name: String,
    /// Whether the download marks it as late.
    pub late: bool,
    /// Where it came from.
    pub site: Site,
    pub(super) parts: Vec<Part>,
}

impl fmt::Display for Submission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.id == self.name {
            f.write_str(&self.name)
        } else {
            write!(f, "{} ({})", self.name, self.id)
        }
    }
}

/// Where a submission came from, with what that site needs to take feedback back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Site {
    /// A folder, zip or file named after the student.
    Plain,
    /// Canvas.
    Canvas {
        /// The names of the student's uploads in the download.
        attachments: Vec<String>,
    },
    /// Moodle.
    Moodle {
        /// The start of the student's file names in the download.
        prefix: String,
    },
}

/// A file or folder, and the path that it has within its submission.
pub(super) struct Part {
    pub(super) path: String,
    pub(super) place: Place,
}

pub(super) enum Place {
    Disk(PathBuf),
    Download(Entry),
}

impl Part {
    pub(super) fn is_folder(&self) -> bool {
        match &self.place {
            Place::Disk(path) => path.is_dir(),
            Place::Download(entry) => entry.kind == Kind::Folder,
        }
    }

    /// The first part of the path, and the rest.
    pub(super) fn split(&self) -> (&str, &str) {
        self.path.split_once('/').unwrap_or((&self.path, ""))
    }
}
