//! Puts a fresh file in the place of a student's, and keeps their work.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use crate::error::{Error, OrExplain, Result};
use crate::exercises::analysis::answers::Answers;
use crate::exercises::analysis::id::Id;
use crate::exercises::analysis::questions::blank_sheet;
use crate::files;
use crate::text::decode;
use crate::workbook::{Exercise, Origin, Workbook};

/// Outside `target`, which `cargo clean` deletes, and outside every crate.
pub(super) const BACKUPS: &str = "exercises/.backups";

/// The file that the student edits, as it is now.
pub(super) struct Present<'a> {
    workbook: &'a Workbook,
    exercise: &'a Exercise,
    pub(super) contents: Option<Vec<u8>>,
}

impl<'a> Present<'a> {
    pub(super) fn read(workbook: &'a Workbook, exercise: &'a Exercise) -> Result<Self> {
        let path = workbook.root.join(exercise.file(Origin::Exercises));
        let contents = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            read => Some(read.or_explain("read", &path)?),
        };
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
        if let Some(id) = self.id() {
            return Ok(blank_sheet(&id).into());
        }
        let path = self
            .workbook
            .root
            .join(self.exercise.file(Origin::Skeletons));
        fs::read(&path).or_explain("read", &path).map_err(|error| {
            Error::new(format!(
                "{error}\nNothing was changed. Get a fresh copy of the folder {}.",
                Origin::Skeletons.folder()
            ))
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
        let work = self.work();
        let backup = work
            .map(|it| back_up(root, self.exercise, it))
            .transpose()?;
        restore(&root.join(self.exercise.file(Origin::Exercises)), fresh)?;
        Ok(backup
            .map(|it| format!("Your work is saved as {it}\n"))
            .unwrap_or_default())
    }
}

/// Saves `work` under the first name that is free, and gives that name.
fn back_up(root: &Path, exercise: &Exercise, work: &[u8]) -> Result<String> {
    let unsaved = |error| Error::new(format!("{error}\nYour file was left as it is."));
    let folder = root.join(BACKUPS);
    fs::create_dir_all(&folder)
        .or_explain("create", &folder)
        .map_err(unsaved)?;
    let file = Path::new(exercise.file_in_folder());
    let extension = file.extension().unwrap_or_default().display();
    let mut number = 1;
    loop {
        let name = format!("{BACKUPS}/{}-{number}.{extension}", exercise.name());
        let path = root.join(&name);
        match create(&path, work) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            saved => {
                return saved
                    .or_explain("write", &path)
                    .map(|()| name)
                    .map_err(unsaved);
            }
        }
    }
}

/// Writes a file that is not there yet, all the way to the disk.
fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(contents)?;
    file.sync_all()
}

/// Writes a file, and its folder if that has gone too.
pub(super) fn restore(path: &Path, contents: &[u8]) -> Result<()> {
    let folder = files::folder_of(path);
    let written = fs::create_dir_all(folder).and_then(|()| files::replace(path, contents, folder));
    written.or_explain("write", path)
}
