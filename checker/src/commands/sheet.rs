//! `checker sheet`: writes a student's own sheet of questions.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, anyhow, bail};

use super::fresh::Present;
use super::{Context, Exit, print};
use crate::exercises::workbook::{MANIFEST, Origin};
use crate::sheet::id::Id;

use crate::system::text::printable;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The sheet to write [default: the first, which is analysis]
    exercise: Option<String>,
    /// Your id in the course, which always gives the same sheet [default: a new sheet, for practice]
    #[arg(long, value_name = "ID", value_parser = Id::read)]
    student: Option<Id>,
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let workbook = &context.workbook;
    let exercise = match &args.exercise {
        Some(name) => workbook.exercise(name)?,
        None => workbook
            .exercises
            .iter()
            .find(|it| !it.is_code())
            .ok_or_else(|| {
                anyhow!(
                    "this workbook has no sheet: {MANIFEST} does not set the exercise `analysis`."
                )
            })?,
    };
    let Some(sheet) = exercise.sheet() else {
        bail!(
            "{} is an exercise in code, and has no sheet.",
            exercise.name()
        )
    };
    let id = args
        .student
        .unwrap_or_else(|| Id::for_practice(RandomState::new().hash_one(()) as u32));
    if id.to_string() == "your_id" {
        bail!("put your own id in the place of YOUR_ID, or leave `--student` out.");
    }
    let present = Present::read(workbook, exercise)?;
    let suggest = |command: &str| {
        context
            .writer
            .suggest(&format!("{command} {}", exercise.name()))
    };

    let news = if present.id().as_ref() == Some(&id) {
        format!(
            "You have the sheet for `{id}` already, and it is left as it is.\n  Clear  {}",
            suggest("reset")
        )
    } else {
        print(&printable(&present.replace(sheet.blank(&id)?.as_bytes())?))?;
        match id.is_for_practice() {
            true => "Wrote a sheet for practice. For one to hand in, add `--student` and your id."
                .to_owned(),
            false => format!("Wrote the sheet for `{id}`."),
        }
    };
    print(&printable(&format!(
        "{news}\n  Read   book/src/{}\n  Open   {}\n  Check  {}\n",
        exercise.chapter,
        exercise.file(Origin::Exercises),
        suggest("check")
    )))?;
    Ok(Exit::Success)
}
