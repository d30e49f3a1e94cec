//! `checker reset`: brings back an exercise's skeleton, and keeps the student's work.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::{Context, Exit, print};
use crate::error::{Error, OrExplain, Result};
use crate::text::printable;
use crate::workbook::{Exercise, Origin};
use crate::{files, scaffold};

/// Outside `target`, which `cargo clean` deletes, and outside every crate.
const BACKUPS: &str = "exercises/.backups";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The exercise to start again
    exercise: String,
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let workbook = &context.workbook;
    let exercise = workbook.exercise(&args.exercise)?;
    let say = |line: String| print(&printable(&(line + "\n")));

    let path = workbook.root.join(exercise.file(Origin::Skeletons));
    let skeleton = fs::read(&path).or_explain("read", &path).map_err(|error| {
        Error::new(format!(
            "{error}\nNothing was changed. Get a fresh copy of the folder {}.",
            Origin::Skeletons.folder()
        ))
    })?;

    let file = exercise.file(Origin::Exercises);
    let path = workbook.root.join(&file);
    let work = match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        read => Some(read.or_explain("read", &path)?),
    };
    if work.as_ref() == Some(&skeleton) {
        say(format!("{file} is already as it was at the start."))?;
    } else {
        if let Some(work) = work {
            let backup = back_up(&workbook.root, exercise, &work)?;
            say(format!("Your work is saved as {backup}"))?;
        }
        restore(&path, &skeleton)?;
        say(format!("{file} is as it was at the start."))?;
    }

    // Without this file, Cargo refuses to do anything at all in the workbook.
    let file = format!("{}/Cargo.toml", exercise.path(Origin::Exercises));
    let path = workbook.root.join(&file);
    if !path.exists() {
        restore(
            &path,
            scaffold::package(exercise.name(), workbook.prerequisite(exercise)).as_bytes(),
        )?;
        say(format!("{file} was missing, and is back."))?;
    }
    Ok(Exit::Success)
}

/// Saves `work` under the first name that is free, and gives that name.
fn back_up(root: &Path, exercise: &Exercise, work: &[u8]) -> Result<String> {
    let unsaved = |error| Error::new(format!("{error}\nYour file was left as it is."));
    let folder = root.join(BACKUPS);
    fs::create_dir_all(&folder)
        .or_explain("create", &folder)
        .map_err(unsaved)?;
    let mut number = 1;
    loop {
        let name = format!("{BACKUPS}/{}-{number}.rs", exercise.name());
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
fn restore(path: &Path, contents: &[u8]) -> Result<()> {
    let folder = files::folder_of(path);
    let written = fs::create_dir_all(folder).and_then(|()| files::replace(path, contents, folder));
    written.or_explain("write", path)
}
