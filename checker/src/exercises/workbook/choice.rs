//! Remembers which assignment a student has chosen. The grader never reads this.

use std::path::Path;

use anyhow::Result;
use serde::Deserialize;

use super::folder::Workbook;
use crate::system::{files, text, toml_file};

/// It is not ignored by git, so that a check on each push is of the same assignment.
pub(crate) const FILE: &str = "exercises/.assignment.toml";

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Chosen {
    name: String,
}

/// The workbook at `root`, set to the assignment that was chosen last.
pub(crate) fn open(root: &Path) -> Result<Workbook> {
    Workbook::open(root)?.for_assignment(last(root)?.as_deref())
}

/// The same for the assignment `name`, which is remembered. Tells whether that is a change.
pub(crate) fn choose(root: &Path, name: &str) -> Result<(Workbook, bool)> {
    let workbook = Workbook::open(root)?.for_assignment(Some(name))?;
    let is_change = last(root).ok().flatten().as_deref() != Some(name);
    if is_change {
        let text = format!(
            "# Change this with `checker check --assignment NAME`.\nversion = {VERSION}\nname = \"{name}\"\n"
        );
        files::write(&root.join(FILE), text.as_bytes())?;
    }
    Ok((workbook, is_change))
}

fn last(root: &Path) -> Result<Option<String>> {
    let read = |bytes: Vec<u8>| {
        toml_file::read(FILE, &text::decode(&bytes), VERSION, |it: Chosen| {
            Ok(it.name)
        })
    };
    files::read_if_there(&root.join(FILE))?
        .map(read)
        .transpose()
}
