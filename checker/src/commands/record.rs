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
    let mut count = 0;
    for exercise in exercises {
        for path in record(&judge, exercise)? {
            print(&printable(&format!("Wrote {path}\n")))?;
            count += 1;
        }
    }
    match count {
        0 => Err(Error::new(
            "only an exercise that has an exercise.toml has results to record.",
        )),
        _ => Ok(Exit::Success),
    }
}
