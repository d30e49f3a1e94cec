//! Writes several files, or none of them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use crate::system::files::{self, OrExplain};

/// How to take back the writing of one file.
enum Undo {
    Restore(PathBuf, Vec<u8>),
    /// The file was new, or this folder above it was.
    Remove(PathBuf),
}

/// Writes each file. If one cannot be written, it takes back the others.
pub(super) fn write_all<'a>(mut files: impl Iterator<Item = (PathBuf, &'a [u8])>) -> Result<()> {
    let mut log = Vec::new();
    let written = files.try_for_each(|(path, contents)| {
        let undo = Undo::of(&path)?;
        let written = files::write(&path, contents);
        // A failed write changes no file, but may have made folders.
        log.extend(
            (written.is_ok() || matches!(&undo, Undo::Remove(it) if it.exists())).then_some(undo),
        );
        written
    });
    written.map_err(|error| {
        let failures = log.into_iter().rev().filter_map(|it| it.run().err());
        anyhow!(
            match Vec::from_iter(failures.map(|it| it.to_string()))[..] {
                [] => format!("{error}\nNothing was changed. Mend that, and try again."),
                ref failures => format!("{error}\nUndo the rest by hand:\n{}", failures.join("\n")),
            }
        )
    })
}

impl Undo {
    fn of(path: &Path) -> Result<Self> {
        Ok(match files::read_if_there(path)? {
            Some(old) => Undo::Restore(path.to_owned(), old),
            None => {
                let new = path.ancestors().take_while(|it| !it.exists());
                Undo::Remove(new.last().unwrap_or(path).to_owned())
            }
        })
    }

    fn run(self) -> Result<()> {
        match self {
            Undo::Restore(path, old) => files::write(&path, &old),
            Undo::Remove(path) if path.is_dir() => {
                fs::remove_dir_all(&path).or_explain("remove", &path)
            }
            Undo::Remove(path) => fs::remove_file(&path).or_explain("remove", &path),
        }
    }
}
