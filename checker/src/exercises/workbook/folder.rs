//! Where the workbook is, and which exercises it has.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, anyhow};

use super::assignment::{self, Assignment};
use super::defined;
use super::exercise::{Exercise, Origin, Role};
use super::manifest::{self, Contents, MANIFEST, Permission, RepairHints};
use super::part::CoursePart;

use crate::exercises::hanoi::PREREQUISITE;

use crate::program::sources::Sources;
use crate::system::files::OrExplain;
use crate::system::text;

/// A workbook on disk.
pub struct Workbook {
    /// The folder that holds `exercises/`.
    pub root: PathBuf,
    /// The exercises in order, without those that are left out.
    pub exercises: Vec<Exercise>,
    /// The same exercises, in the order in which students meet them.
    pub(crate) parts: Vec<CoursePart>,
    /// Each homework that workbook.toml names.
    pub assignments: Vec<Assignment>,
    /// The one whose exercises are the required ones, if any is.
    pub assignment: Option<String>,
    pub(crate) repair_hints: RepairHints,
    /// Whether the command `solve` may be used.
    pub(crate) solve: Permission,
}

impl Workbook {
    /// Opens the workbook that `start` is in.
    pub fn find(start: &Path) -> Result<Self> {
        Self::open(&Self::root_of(start)?)
    }

    /// The folder of the workbook that `start` is in.
    pub(crate) fn root_of(start: &Path) -> Result<PathBuf> {
        let start = std::path::absolute(start).or_explain("find", start)?;
        match start.ancestors().find(|dir| dir.join(MANIFEST).exists()) {
            Some(root) => Ok(root.to_owned()),
            None => Err(anyhow!(
                "there is no {MANIFEST} in {} or above it.\n\
                 Go to the workbook's folder, or name it with --workbook.",
                start.display()
            )),
        }
    }

    /// Opens the workbook whose root is `root`.
    pub fn open(root: &Path) -> Result<Self> {
        let root = std::path::absolute(root).or_explain("find", root)?;
        let Contents {
            assignments,
            exercises,
            parts,
            repair_hints,
            solve,
        } = read_manifest(&root)?;
        Ok(Workbook {
            assignments,
            assignment: None,
            root,
            exercises,
            parts,
            repair_hints,
            solve,
        })
    }

    /// Makes the exercises of the assignment `name` the required ones, and all others optional.
    pub fn for_assignment(mut self, name: Option<&str>) -> Result<Self> {
        let Some(name) = name.filter(|&it| it != assignment::NONE) else {
            return Ok(self);
        };
        let chosen = Assignment::find(name, &self.assignments, &self.exercises)?;
        for exercise in &mut self.exercises {
            let is_set = chosen.exercises.iter().any(|it| it == exercise.name());
            exercise.role = if is_set {
                Role::Required
            } else {
                Role::Optional
            };
        }
        self.assignment = Some(name.to_owned());
        Ok(self)
    }

    /// The exercise with this name, or with this folder.
    pub fn exercise(&self, name: &str) -> Result<&Exercise> {
        let path = name.trim_end_matches(['/', '\\']);
        let folder = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let mut all = self.exercises.iter();
        let found = all.find(|exercise| exercise.name() == name || exercise.folder == folder);
        found.ok_or_else(|| {
            let hint = text::suggestion(name, self.exercises.iter().map(Exercise::name));
            anyhow!("there is no exercise called `{name}`. {hint}")
        })
    }

    /// The exercise whose function `exercise` imports, if it imports one.
    pub fn prerequisite(&self, exercise: &Exercise) -> Option<&Exercise> {
        let imports = exercise.uses_move_disk();
        let mut all = self.exercises.iter();
        all.find(|other| imports && other.name() == PREREQUISITE)
    }

    /// Reads one copy of an exercise.
    pub fn sources(&self, exercise: &Exercise, origin: Origin) -> Result<Sources> {
        let folder = exercise.path(origin);
        match exercise.is_code() {
            true => Sources::read(&self.root, &folder),
            false => Sources::read_one(&self.root, &folder, exercise.file_in_folder()),
        }
    }

    /// Fails, in plain words, if the workbook came without model answers.
    pub fn require_solutions(&self) -> Result<()> {
        if self.root.join(Origin::Solutions.folder()).is_dir() {
            return Ok(());
        }
        Err(anyhow!(
            "this workbook came without solutions. Ask your instructor for them."
        ))
    }

    /// Where built libraries and verdicts are kept: beside Cargo's own output.
    pub(crate) fn cache_folder(&self) -> PathBuf {
        let target = env::var_os("CARGO_TARGET_DIR").filter(|dir| !dir.is_empty());
        let target = target.map_or_else(|| self.root.join("target"), PathBuf::from);
        target.join("checker-cache")
    }
}

fn read_manifest(root: &Path) -> Result<Contents> {
    let path = root.join(MANIFEST);
    let bytes = fs::read(&path)
        .or_explain("read", &path)
        .map_err(|error| anyhow!("{error}\nThe workbook is the folder that holds `exercises`."))?;
    manifest::parse(&text::decode(&bytes), &|name, folder| {
        defined::load(root, name, folder)
    })
}
