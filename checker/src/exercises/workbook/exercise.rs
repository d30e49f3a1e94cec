//! One exercise of a workbook, and where its copies are.

use anyhow::{Result, bail};

use crate::calls::anatomy::Phase;

use crate::exercises::contract::Task;
use crate::exercises::findings::Check;
use crate::exercises::function::defined::{self, Defined};
use crate::exercises::function::oracle::Workshop;
use crate::exercises::hanoi::BUILT_IN;
use crate::exercises::hanoi::common::listing::{BuiltIn, Dependencies};
use crate::exercises::marking;
use crate::exercises::mistake::function;
use crate::program::build::cache::fingerprint;
use crate::program::build::harness::Driver;
use crate::program::sources::Sources;
use crate::program::syntax::probes::Detail;
use crate::sheet::answers;
use crate::sheet::form::Sheet;
use crate::system::text;

/// One exercise, as workbook.toml sets it.
#[derive(Clone)]
pub struct Exercise {
    pub(crate) medium: Medium,
    /// Its folder's name, under `exercises/` and `solutions/`.
    pub folder: String,
    /// Whether it counts.
    pub(crate) role: Role,
    /// The task, in a sentence.
    pub task: String,
    /// Its page under `book/src`, perhaps with an anchor.
    pub chapter: String,
    /// Hints, from a nudge to nearly the answer, each with the step that it is about.
    pub(crate) hints: Vec<(Option<Phase>, String)>,
    /// Each of its checks, in order, with its points.
    pub(crate) points: Vec<(Check, u32)>,
    /// The share of the points for an answer that one small change makes pass.
    pub(crate) near_miss_percent: u32,
}

/// What an answer is made of.
#[derive(Clone, Copy)]
pub(crate) enum Medium {
    /// A crate about the tower, which is built and run.
    Tower(&'static BuiltIn),
    /// A crate whose exercise has files that define it.
    Function(&'static Defined),
    /// One file, which is only read.
    Sheet(Sheet),
}

impl Medium {
    /// Those that need no files to define them.
    pub(crate) fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN
            .iter()
            .map(Medium::Tower)
            .chain([Medium::Sheet(Sheet::Analysis)])
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Medium::Tower(it) => it.name,
            Medium::Function(it) => &it.files.name,
            Medium::Sheet(it) => it.name(),
        }
    }

    fn mistake_ids(self) -> Vec<&'static str> {
        let kinds = match self {
            Medium::Tower(it) => it.mistakes.concat(),
            // Those that its file names need no section in the book.
            Medium::Function(_) => function::KINDS.to_vec(),
            Medium::Sheet(_) => marking::mistakes::KINDS.to_vec(),
        };
        kinds.iter().map(|it| it.id).collect()
    }

    /// Those that a contract adds. Unless workbook.toml lists one, it is a part of `results`.
    pub(crate) fn named_checks(self) -> &'static [Check] {
        match self {
            Medium::Function(it) => &it.named,
            _ => &[],
        }
    }

    pub(super) fn checks(self) -> Vec<Check> {
        match self {
            Medium::Tower(it) => it.checks.to_vec(),
            Medium::Function(it) => [defined::CHECKS, &it.named].concat(),
            Medium::Sheet(it) => it.names().into_iter().map(Check).collect(),
        }
    }
}

/// Whether an exercise counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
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
        self.medium.name()
    }

    /// How its code is tried. Fails if it has no code, or if its files have a mistake.
    pub(crate) fn task(&self, workshop: &dyn Workshop) -> Result<Task> {
        match self.medium {
            Medium::Tower(it) => Ok(it.task()),
            Medium::Function(it) => it.task(workshop),
            Medium::Sheet(_) => bail!(
                "{} is a sheet of questions, with no code of yours to run. Use `check` or `hint` on it.",
                self.name()
            ),
        }
    }

    /// How its code is called, in a build with this much detail.
    pub(crate) fn driver(
        &self,
        workshop: &dyn Workshop,
        detail: Detail,
    ) -> Result<Driver<'static>> {
        match self.medium {
            Medium::Function(it) => it.driver(workshop, detail),
            _ => Ok(self.task(workshop)?.driver),
        }
    }

    /// Its definition, if its own files give that.
    pub(crate) fn defined(&self) -> Option<&'static Defined> {
        match self.medium {
            Medium::Function(it) => Some(it),
            _ => None,
        }
    }

    pub(crate) fn sheet(&self) -> Option<Sheet> {
        match self.medium {
            Medium::Sheet(it) => Some(it),
            _ => None,
        }
    }

    /// Whether `text` is a sheet whose comments set other questions than its id gives.
    pub fn has_other_questions(&self, text: &str) -> bool {
        self.sheet().is_some_and(|it| it.has_other_questions(text))
    }

    pub(crate) fn has_contract_file(&self) -> bool {
        self.defined().is_some_and(|it| it.files.contract.is_some())
    }

    pub(super) fn uses_move_disk(&self) -> bool {
        matches!(self.medium, Medium::Tower(it) if it.imports == Dependencies::MoveDisk)
    }

    /// The ids of its mistakes, apart from those that any exercise can have.
    pub fn mistake_ids(&self) -> Vec<&'static str> {
        self.medium.mistake_ids()
    }

    /// The same for the exercise `name`, which a workbook may leave out. It has none unless it is built in.
    pub fn built_in_mistake_ids(name: &str) -> Vec<&'static str> {
        let named = Medium::built_in().filter(|it| it.name() == name);
        named.flat_map(Medium::mistake_ids).collect()
    }

    /// All that workbook.toml and the exercise's own files add to a verdict.
    pub fn cache_key(&self) -> String {
        let files = match self.medium {
            Medium::Function(it) => Some(fingerprint(&it.files)),
            Medium::Sheet(Sheet::Set(it)) => Some(fingerprint(&it.source)),
            _ => None,
        };
        format!(
            "{:?}",
            (
                self.name(),
                files,
                self.role,
                &self.points,
                self.near_miss_percent
            )
        )
    }

    /// Whether it counts in the total.
    pub fn is_required(&self) -> bool {
        self.role == Role::Required
    }

    /// The name and the points of each check.
    pub fn checks(&self) -> impl Iterator<Item = (&'static str, u32)> {
        self.points
            .iter()
            .map(|&(check, points)| (check.name(), points))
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
        if self.is_code() {
            "src/lib.rs"
        } else {
            answers::SHEET_FILE
        }
    }

    /// Whether its answer is a crate.
    pub fn is_code(&self) -> bool {
        self.sheet().is_none()
    }

    /// The text of that file among `sources`, if it is there.
    pub fn text_in(&self, sources: &Sources) -> Option<String> {
        let path = format!("{}/{}", sources.folder(), self.file_in_folder());
        let (_, bytes) = sources.files().find(|(it, _)| *it == path)?;
        Some(text::decode(bytes))
    }
}
