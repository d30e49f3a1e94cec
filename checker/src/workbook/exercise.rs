//! One exercise of a workbook, and where its copies are.

use crate::kind::Kind;
use crate::kind::findings::Check;
use crate::sources::Sources;
use crate::text;

/// One exercise, as workbook.toml sets it.
#[derive(Clone)]
pub struct Exercise {
    /// How it is judged.
    pub kind: &'static dyn Kind,
    /// Its folder's name, under `exercises/` and `solutions/`.
    pub folder: String,
    /// Whether it counts.
    pub role: Role,
    /// The task, in a sentence.
    pub task: String,
    /// Its page under `book/src`, perhaps with an anchor.
    pub chapter: String,
    /// Hints, from a nudge to nearly the answer.
    pub hints: Vec<String>,
    /// Every check of its kind, in order, with its points.
    pub points: Vec<(Check, u32)>,
}

/// Whether an exercise counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// It counts in the total and in the exit status.
    Required,
    /// It is checked, and counts only when it is asked for by name.
    Optional,
}

/// Which of an exercise's three copies is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// The student's work.
    Exercises,
    /// The model answers.
    Solutions,
    /// The untouched starting points.
    Skeletons,
}

impl Origin {
    /// The folder that holds these copies, from the workbook's root.
    pub fn folder(self) -> &'static str {
        match self {
            Origin::Exercises => "exercises",
            Origin::Solutions => "solutions",
            Origin::Skeletons => "exercises/.skeletons",
        }
    }
}

impl Exercise {
    /// The name of the exercise, its package and its function.
    pub fn name(&self) -> &'static str {
        self.kind.name()
    }

    /// Whether it counts in the total.
    pub fn is_required(&self) -> bool {
        self.role == Role::Required
    }

    /// The points of a right answer.
    pub fn max_points(&self) -> u32 {
        self.points.iter().map(|(_, points)| points).sum()
    }

    /// The crate's folder, from the workbook's root.
    pub fn path(&self, origin: Origin) -> String {
        format!("{}/{}", origin.folder(), self.folder)
    }

    /// The file that the student edits, from the workbook's root.
    pub fn file(&self, origin: Origin) -> String {
        format!("{}/{}", self.path(origin), self.file_in_folder())
    }

    /// That file, from the exercise's folder.
    pub fn file_in_folder(&self) -> &'static str {
        self.kind.paper().map_or("src/lib.rs", |paper| paper.file())
    }

    /// Whether its answer is a crate.
    pub fn is_code(&self) -> bool {
        self.kind.paper().is_none()
    }

    /// The text of that file among `sources`, if it is there.
    pub fn text_in(&self, sources: &Sources) -> Option<String> {
        let path = format!("{}/{}", sources.folder(), self.file_in_folder());
        let (_, bytes) = sources.files().find(|(it, _)| *it == path)?;
        Some(text::decode(bytes))
    }
}
