//! `checker solution`: shows a model answer to a student who has earned it, or who insists.

use anyhow::{Result, bail};

use super::remark;
use super::{Context, Exit, print, verdict};
use crate::exercises::workbook::Origin;
use crate::judge::verdict::Status;
use crate::system::text::printable;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The exercise whose model answer to show
    exercise: String,

    /// Show it even though your own answer does not pass yet
    #[arg(long)]
    spoil: bool,
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let workbook = &context.workbook;
    let exercise = workbook.exercise(&args.exercise)?;
    let name = exercise.name();
    workbook.require_solutions()?;
    let model = workbook.sources(exercise, Origin::Solutions)?;
    let Some(text) = exercise.text_in(&model) else {
        bail!("this workbook came without a solution to {name}. Ask your instructor for it.");
    };

    let own_status = || verdict::on(&context.judge()?, exercise, Origin::Exercises);
    if !args.spoil && own_status()?.status != Status::Passed {
        remark(&printable(&format!(
            "Your {name} does not pass yet. You learn more if you solve it first.\n  \
             Get a hint     {}\n  See it anyway  {}",
            context.writer.suggest(&format!("hint {name}")),
            context.writer.suggest(&format!("solution {name} --spoil")),
        )));
        return Ok(Exit::Failure);
    }
    print(&printable(&text))?;
    Ok(Exit::Success)
}
