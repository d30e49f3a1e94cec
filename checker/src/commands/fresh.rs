//! Puts a fresh file in the place of a student's, and keeps their work.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};

use crate::exercises::workbook::{Exercise, Origin, Workbook};
use crate::sheet::answers::Answers;
use crate::sheet::id::Id;

use crate::system::backups;
use crate::system::files::{self, OrExplain};
use crate::system::text::decode;

/// The file that the student edits, as it is now.
pub(super) struct Present<'a> {
    workbook: &'a Workbook,
    exercise: &'a Exercise,
    pub(super) contents: Option<Vec<u8>>,
}

impl<'a> Present<'a> {
    pub(super) fn read(workbook: &'a Workbook, exercise: &'a Exercise) -> Result<Self> {
        let path = workbook.root.join(exercise.file(Origin::Exercises));
        let contents = files::read_if_there(&path)?;
        Ok(Present {
            workbook,
            exercise,
            contents,
        })
    }

    /// Its id, if it is a sheet.
    pub(super) fn id(&self) -> Option<Id> {
        let contents = self
            .contents
            .as_ref()
            .filter(|_| !self.exercise.is_code())?;
        Answers::read(&decode(contents)).id()
    }

    /// The file as it was before the student wrote in it.
    pub(super) fn untouched(&self) -> Result<Vec<u8>> {
        if let Some((sheet, id)) = self.exercise.sheet().zip(self.id()) {
            return Ok(sheet.blank(&id)?.into());
        }
        let path = self
            .workbook
            .root
            .join(self.exercise.file(Origin::Skeletons));
        fs::read(&path).or_explain("read", &path).map_err(|error| {
            anyhow!(
                "{error}\nNothing was changed. Get a fresh copy of the folder {}.",
                Origin::Skeletons.folder()
            )
        })
    }

    /// Its contents, if the student has written in it.
    pub(super) fn work(&self) -> Option<&[u8]> {
        self.contents
            .as_deref()
            .filter(|_| self.contents != self.untouched().ok())
    }

    /// Writes `fresh` over it, after making a copy of any work in it. Gives a line on that copy.
    pub(super) fn replace(&self, fresh: &[u8]) -> Result<String> {
        let root = &self.workbook.root;
        let file = self.exercise.file(Origin::Exercises);
        let name = Path::new(self.exercise.name())
            .with_extension(Path::new(&file).extension().unwrap_or_default());
        let backup = self
            .work()
            .map(|it| backups::save(root, &name, it))
            .transpose()?;
        files::write(&root.join(file), fresh)?;
        Ok(backup
            .map(|it| format!("Your work is saved as {it}\n"))
            .unwrap_or_default())
    }
}

/// The exercise that was saved last, of those whose file is not as it was at the start.
pub(super) fn last_worked_on(workbook: &Workbook) -> Option<&Exercise> {
    let mut exercises = Vec::from_iter(&workbook.exercises);
    exercises.sort_by_cached_key(|it| {
        let file = workbook.root.join(it.file(Origin::Exercises));
        fs::metadata(file).and_then(|it| it.modified()).ok()
    });
    exercises
        .into_iter()
        .rfind(|it| Present::read(workbook, it).is_ok_and(|it| it.work().is_some()))
}
