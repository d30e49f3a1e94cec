//! `checker check`: judges the exercises once.

use super::{Context, Exit, Format, Whose, print, print_json};
use crate::check;
use crate::error::Result;
use crate::report::score::Overall;

#[derive(clap::Args, Default)]
pub(crate) struct Args {
    /// The exercises to check [default: all]
    #[arg(value_name = "EXERCISE")]
    exercises: Vec<String>,

    #[command(flatten)]
    whose: Whose,

    /// How to write the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let workbook = &context.workbook;
    let named = args.exercises.iter().map(|name| workbook.exercise(name));
    let named = named.collect::<Result<Vec<_>>>()?;
    let origin = args.whose.origin(workbook)?;

    let checked = check::in_full(&context.judge()?, origin, &named);
    match args.format {
        Format::Text => print(&context.writer.in_full(&checked, workbook))?,
        Format::Json => print_json(&checked.json())?,
    }
    Ok(match checked.report.status {
        Overall::Passed => Exit::Success,
        Overall::Failed => Exit::Failure,
        Overall::Error => Exit::Fault,
    })
}
