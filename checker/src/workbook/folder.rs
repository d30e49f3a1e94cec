//! Where the workbook is, and which exercises it has.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::defined;
use super::exercise::{Exercise, Origin};
use super::manifest::{self, MANIFEST, Settings};
use crate::error::{Error, OrExplain, Result};
use crate::exercises::PREREQUISITE;
use crate::exercises::function::kind::Defined;
use crate::kind::Kind;
use crate::sources::Sources;
use crate::text;

/// A workbook on disk.
pub struct Workbook {
    /// The folder that holds `exercises/`.
    pub root: PathBuf,
    /// The exercises in order, without those that are left out.
    pub exercises: Vec<Exercise>,
}

impl Workbook {
    /// Opens the workbook that `start` is in.
    pub fn find(start: &Path) -> Result<Self> {
        let start = std::path::absolute(start).or_explain("find", start)?;
        match start.ancestors().find(|dir| dir.join(MANIFEST).exists()) {
            Some(root) => Self::open(root),
            None => Err(Error::new(format!(
                "there is no {MANIFEST} in {} or above it.\n\
                 Go to the workbook's folder, or name it with --workbook.",
                start.display()
            ))),
        }
    }

    /// Opens the workbook whose root is `root`.
    pub fn open(root: &Path) -> Result<Self> {
        let root = std::path::absolute(root).or_explain("find", root)?;
        let (exercises, _) = read_manifest(&root)?;
        Ok(Workbook { root, exercises })
    }

    /// Reads the settings that this released type has no fields for. A program may have made the
    /// workbook itself, with no file.
    pub(crate) fn settings(&self) -> Result<Settings> {
        match self.root.join(MANIFEST).exists() {
            true => Ok(read_manifest(&self.root)?.1),
            false => Ok(Settings::default()),
        }
    }

    /// The share of `exercise`'s points for an answer that one small repair makes pass.
    pub fn near_miss_percent(&self, exercise: &Exercise) -> Result<u32> {
        let percents = self.settings()?.near_miss_percent;
        Ok(percents.get(exercise.name()).copied().unwrap_or(0))
    }

    /// The definition of `exercise`, if it is defined by data.
    pub(crate) fn defined(&self, exercise: &Exercise) -> Result<Option<&'static Defined>> {
        defined::load(&self.root, exercise.name(), &exercise.folder)
    }

    /// The exercise with this name, or with this folder.
    pub fn exercise(&self, name: &str) -> Result<&Exercise> {
        let path = name.trim_end_matches(['/', '\\']);
        let folder = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let mut all = self.exercises.iter();
        let found = all.find(|exercise| exercise.name() == name || exercise.folder == folder);
        found.ok_or_else(|| {
            let hint = text::suggestion(name, self.exercises.iter().map(Exercise::name));
            Error::new(format!("there is no exercise called `{name}`. {hint}"))
        })
    }

    /// The exercise whose function `exercise` imports, if it imports one.
    pub fn prerequisite(&self, exercise: &Exercise) -> Option<&Exercise> {
        let mut all = self.exercises.iter();
        all.find(|other| exercise.kind.uses_move_disk() && other.name() == PREREQUISITE)
    }

    /// Reads one copy of an exercise.
    pub fn sources(&self, exercise: &Exercise, origin: Origin) -> Result<Sources> {
        let folder = exercise.path(origin);
        match exercise.kind.paper() {
            Some(paper) => Sources::read_one(&self.root, &folder, paper.file()),
            None => Sources::read(&self.root, &folder),
        }
    }

    /// Fails, in plain words, if the workbook came without model answers.
    pub fn require_solutions(&self) -> Result<()> {
        if self.root.join(Origin::Solutions.folder()).is_dir() {
            return Ok(());
        }
        Err(Error::new(
            "this workbook came without solutions. Ask your instructor for them.",
        ))
    }

    /// Where built libraries and verdicts are kept: beside Cargo's own output.
    pub fn cache_folder(&self) -> PathBuf {
        let target = env::var_os("CARGO_TARGET_DIR").filter(|dir| !dir.is_empty());
        let target = target.map_or_else(|| self.root.join("target"), PathBuf::from);
        target.join("checker-cache")
    }
}

fn read_manifest(root: &Path) -> Result<(Vec<Exercise>, Settings)> {
    let path = root.join(MANIFEST);
    let bytes = fs::read(&path).or_explain("read", &path).map_err(|error| {
        Error::new(format!(
            "{error}\nThe workbook is the folder that holds `exercises`."
        ))
    })?;
    manifest::parse(&text::decode(&bytes), &|name, folder| {
        Ok(defined::load(root, name, folder)?.map(|it| it as &dyn Kind))
    })
}
