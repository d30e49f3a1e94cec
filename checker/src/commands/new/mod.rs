//! `checker new`: adds a small working exercise to the workbook.

pub(super) mod scaffold;
mod transaction;

use anyhow::Result;

use super::{Context, Exit, print};
use crate::system::text::printable;
use scaffold::Template;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The name of its function, such as count_swaps
    name: String,
    /// Give its cases and its check in Rust: for `&mut`, your own types, or several right answers
    #[arg(long)]
    contract: bool,
}

pub(crate) fn run(context: &Context, Args { name, contract }: Args) -> Result<Exit> {
    let template = if contract {
        Template::Contract
    } else {
        Template::Recorded
    };
    let files = scaffold::add(&context.workbook, &name, template)?;
    let rows: String = files
        .iter()
        .map(|(what, path)| format!("  {what:<24}{path}\n"))
        .collect();
    let record = (template == Template::Recorded).then(|| format!("record {name}"));
    let commands = record.into_iter().chain(["verify".to_owned()]);
    let commands =
        String::from_iter(commands.map(|it| format!("  {}\n", context.writer.suggest(&it))));
    print(&printable(&format!(
        "Added {name}, an optional exercise that finds the largest of some numbers.\n\
         Make it your own in these files:\n\n{rows}\nThen run:\n\n  cargo update --workspace\n{commands}"
    )))?;
    Ok(Exit::Success)
}
