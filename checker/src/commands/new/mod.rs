//! `checker new`: adds a small working exercise to the workbook.

pub(super) mod scaffold;
mod transaction;

use anyhow::Result;

use super::{Context, Exit, print};
use crate::system::text::printable;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The name of its function, such as count_inversions
    name: String,
}

pub(crate) fn run(context: &Context, Args { name }: Args) -> Result<Exit> {
    let files = scaffold::add(&context.workbook, &name)?;
    let rows: String = files
        .iter()
        .map(|(what, path)| format!("  {what:<24}{path}\n"))
        .collect();
    let [record, verify] =
        [&format!("record {name}"), "verify"].map(|it| context.writer.suggest(it));
    print(&printable(&format!(
        "Added {name}, an optional exercise that finds the largest of some numbers.\n\
         Make it your own in these files:\n\n{rows}\nThen run:\n\n  cargo update --workspace\n  {record}\n  {verify}\n"
    )))?;
    Ok(Exit::Success)
}
