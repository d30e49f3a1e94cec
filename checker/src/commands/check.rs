//! `checker check`: judges the exercises once.

use std::sync::OnceLock;

use anyhow::Result;

use super::{Context, Exit, Format, Homework, Whose, print, print_json};
use crate::judge::report::Overall;
use crate::judge::round::Round;

#[derive(clap::Args, Default)]
pub(crate) struct Args {
    /// The exercises to check [default: all]
    #[arg(value_name = "EXERCISE")]
    exercises: Vec<String>,

    #[command(flatten)]
    pub(super) homework: Homework,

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

    let (judge, writer, told) = (context.judge()?, &context.writer, OnceLock::new());
    let round = Round::new(&judge, origin, &named);
    let report = round.with_faults(round.report(|first| {
        if let Format::Text = args.format {
            // If this fails, so does the printing of the rest.
            let _ = print(told.get_or_init(|| writer.style.headline(first) + "\n"));
        }
    }));
    match args.format {
        Format::Text => {
            let text = writer.report(&report, workbook);
            print(
                &told
                    .get()
                    .map_or_else(|| text.whole(), |_| text.after_first()),
            )?
        }
        Format::Json => print_json(&report.json(workbook.assignment.as_deref()))?,
    }
    Ok(match report.status {
        Overall::Passed => Exit::Success,
        Overall::Failed => Exit::Failure,
        Overall::Error => Exit::Fault,
    })
}
