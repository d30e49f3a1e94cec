//! `checker reset`: brings back an exercise's skeleton, and keeps the student's work.

use super::fresh::{Present, restore};
use super::{Context, Exit, print};
use crate::error::Result;
use crate::scaffold;
use crate::text::printable;
use crate::workbook::Origin;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The exercise to start again
    exercise: String,
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let workbook = &context.workbook;
    let exercise = workbook.exercise(&args.exercise)?;
    let say = |line: String| print(&printable(&(line + "\n")));

    let (present, file) = (
        Present::read(workbook, exercise)?,
        exercise.file(Origin::Exercises),
    );
    let untouched = present.untouched()?;
    if present.contents.as_ref() == Some(&untouched) {
        say(format!("{file} is already as it was at the start."))?;
    } else {
        present.replace(&untouched)?;
        say(format!("{file} is as it was at the start."))?;
    }

    // Without this file, Cargo refuses to do anything at all in the workbook.
    let file = format!("{}/Cargo.toml", exercise.path(Origin::Exercises));
    let path = workbook.root.join(&file);
    if exercise.is_code() && !path.exists() {
        restore(
            &path,
            scaffold::package(exercise.name(), workbook.prerequisite(exercise)).as_bytes(),
        )?;
        say(format!("{file} was missing, and is back."))?;
    }
    Ok(Exit::Success)
}
