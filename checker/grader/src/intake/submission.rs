//! One student's or group's share of a download, before any of it is read.

use std::collections::BTreeSet;
use std::fmt;
use std::path::PathBuf;

use super::archive::{EntryKind, ZipEntry};

/// What one student or group handed in.
pub(crate) struct Submission {
    /// The course site's id, or the name of the student's folder.
    pub(crate) id: String,
    /// The name, as the download spells it.
    pub(crate) name: String,
    /// Whether the download marks it as late.
    pub(crate) late: bool,
    /// Where it came from.
    pub(crate) site: CourseSite,
    pub(crate) source: Provenance,
    /// The id of the group whose work a [`Provenance::Member`] has.
    pub(crate) group: Option<String>,
    /// What the gradebook calls the student, if a roster has said.
    pub(crate) enrolled_as: Option<String>,
    /// The part of its name that the roster has.
    pub(crate) login: Option<String>,
    /// The entries of a plain download that it was put together from.
    pub(crate) entries: BTreeSet<String>,
    pub(super) parts: Vec<Portion>,
}

/// Why there is a submission.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Provenance {
    /// It is in the download.
    Download,
    /// An override names someone in the gradebook who has nothing in the download.
    Absentee,
    /// An override names one member of a group. This is their copy of its work.
    Member,
}

impl Submission {
    /// One for somebody whom only the gradebook knows by this `id`, and who may be in a `group`.
    pub(crate) fn of_enrolled(id: &str, name: &str, group: Option<&Self>) -> Self {
        Self {
            id: id.to_owned(),
            name: if name.is_empty() { id } else { name }.to_owned(),
            late: group.is_some_and(|group| group.late),
            site: CourseSite::Plain,
            source: group.map_or(Provenance::Absentee, |_| Provenance::Member),
            group: group.map(|group| group.id.clone()),
            enrolled_as: None,
            login: None,
            entries: BTreeSet::new(),
            parts: group.map(|group| group.parts.clone()).unwrap_or_default(),
        }
    }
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
pub(crate) enum CourseSite {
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
#[derive(Clone)]
pub(super) struct Portion {
    pub(super) path: String,
    pub(super) place: Location,
}

#[derive(Clone)]
pub(super) enum Location {
    Disk(PathBuf),
    Download(ZipEntry),
}

impl Portion {
    pub(super) fn is_folder(&self) -> bool {
        match &self.place {
            Location::Disk(path) => path.is_dir(),
            Location::Download(entry) => entry.kind == EntryKind::Folder,
        }
    }

    /// The first part of the path, and the rest.
    pub(super) fn split(&self) -> (&str, &str) {
        self.path.split_once('/').unwrap_or((&self.path, ""))
    }
}
