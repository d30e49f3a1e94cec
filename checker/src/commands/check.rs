//! `checker check`: judges the exercises once.

use super::{Context, Exit, Whose, print};
use crate::check;
use crate::error::{Error, Result};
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

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// For people
    #[default]
    Text,
    /// For programs
    Json,
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let workbook = &context.workbook;
    let named = args.exercises.iter().map(|name| workbook.exercise(name));
    let named = named.collect::<Result<Vec<_>>>()?;
    let origin = args.whose.origin(workbook)?;

    let report = check::workbook(&context.judge()?, origin, &named);
    print(&match args.format {
        Format::Text => context.writer.report(&report, workbook),
        Format::Json => {
            let json = serde_json::to_string_pretty(&report);
            json.map_err(|error| Error::new(format!("cannot write the report: {error}")))? + "\n"
        }
    })?;
    Ok(match report.status {
        Overall::Passed => Exit::Success,
        Overall::Failed => Exit::Failure,
        Overall::Error => Exit::Fault,
    })
}
