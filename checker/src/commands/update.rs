//! `checker update`: brings a student's workbook up to a newer handout.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::{Exit, print};
use crate::exercises::workbook::Origin;
use crate::exercises::workbook::handout::{Changes, Handout, Owner};
use crate::system::backups;
use crate::system::text::{count, printable, wrap};

/// Of more copies than this, only the number is told.
const MOST_NAMED: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The newer handout, as a folder or a zip [default: the one that `git pull` has brought]
    #[arg(value_name = "PATH")]
    handout: Option<PathBuf>,
}

pub(crate) fn run(root: &Path, args: Args) -> Result<Exit> {
    ensure!(
        Handout::is_at(root),
        "{} is not a copy of a handout, so nothing was changed. If it is a clone of the whole workbook, use git.",
        root.display()
    );
    let changes = match &args.handout {
        None => Handout::after_a_pull(root)?,
        Some(path) => Handout::read(path)?.write_into(root, Owner::Student).map_err(|error| {
            anyhow!("{error}\nNo answer is lost, and you can run the update again. If Cargo refuses, use target/debug/checker.")
        })?,
    };
    print(&printable(&told(&changes)))?;
    Ok(Exit::Success)
}

fn told(changes: &Changes) -> String {
    let list = |lead: &str, folders: &[String]| {
        (!folders.is_empty()).then(|| wrap(&format!("{lead}: {}.", folders.join(", ")), ""))
    };
    let mut lines = Vec::from_iter(
        [
            list("New exercises", &changes.added),
            list(
                "No longer set, though your files are still there",
                &changes.dropped,
            ),
            list("Replaced, since you had not begun", &changes.renewed),
        ]
        .into_iter()
        .flatten(),
    );
    lines.extend((changes.others > 0).then(|| {
        format!(
            "Updated {} of the checker, the notes and the tasks.",
            count(changes.others as u64, "file")
        )
    }));
    match changes.kept.len() {
        ..=MOST_NAMED => lines.extend(
            changes
                .kept
                .iter()
                .map(|(path, copy)| format!("Your {path} is saved as {copy}")),
        ),
        many => lines.push(format!(
            "{many} files that you may have changed are saved in {}.",
            backups::FOLDER
        )),
    }
    for folder in &changes.changed {
        lines.push(format!(
            "\nThe task of {folder} has changed since an earlier handout. Your answer is as you left it.\n  Read the task in {}/{folder}, and check your answer again.",
            Origin::Skeletons.folder()
        ));
    }
    match lines.is_empty() {
        true => "Your workbook is up to date.\n".to_owned(),
        false => lines.join("\n").trim_start().to_owned() + "\n",
    }
}
