//! `checker reset`: brings back an exercise's skeleton, and keeps the student's work.

use anyhow::Result;

use super::fresh::Present;
use super::new::scaffold;
use super::{Context, Exit, print};
use crate::exercises::workbook::{Exercise, Origin, Workbook};
use crate::system::files;
use crate::system::text::printable;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The exercise to start again
    exercise: String,
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let workbook = &context.workbook;
    print(&printable(&start_again(
        workbook,
        workbook.exercise(&args.exercise)?,
    )?))?;
    Ok(Exit::Success)
}

/// Gives a line on each thing that it has done.
pub(super) fn start_again(workbook: &Workbook, exercise: &Exercise) -> Result<String> {
    let (present, file) = (
        Present::read(workbook, exercise)?,
        exercise.file(Origin::Exercises),
    );
    let untouched = present.untouched()?;
    let mut told = match present.contents.as_ref() == Some(&untouched) {
        true => format!("{file} is already as it was at the start.\n"),
        false => present.replace(&untouched)? + &format!("{file} is as it was at the start.\n"),
    };

    // Without this file, Cargo refuses to do anything at all in the workbook.
    let file = format!("{}/Cargo.toml", exercise.path(Origin::Exercises));
    let path = workbook.root.join(&file);
    if exercise.is_code() && !path.exists() {
        files::write(&path, scaffold::package_of(workbook, exercise).as_bytes())?;
        told += &format!("{file} was missing, and is back.\n");
    }
    Ok(told)
}
