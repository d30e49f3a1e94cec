//! `checker record`: writes down the model answers' results.

use super::{Context, Exit, print};
use crate::error::{Error, Result};
use crate::record::record;
use crate::text::printable;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The exercise whose results to record [default: all that are defined by data]
    exercise: Option<String>,
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let (workbook, judge) = (&context.workbook, context.judge()?);
    let exercises = match &args.exercise {
        Some(name) => vec![workbook.exercise(name)?],
        None => workbook.exercises.iter().collect(),
    };
    let mut has_written = false;
    for exercise in exercises {
        let told = record(&judge, exercise)?;
        has_written |= !told.is_empty();
        print(&printable(&told))?;
    }
    match has_written {
        true => Ok(Exit::Success),
        false => Err(Error::new(
            "only an exercise that has an exercise.toml has results to record.",
        )),
    }
}
