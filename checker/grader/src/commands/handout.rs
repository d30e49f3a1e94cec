//! `grader handout`: the workbook for students.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use checker::Workbook;
use checker::handout::Handout;

use super::terminal::{say, say_list};
use crate::bundle::handout::{self, WORKFLOW_FILE, Workflow};
use crate::bundle::toolchain;

/// Writes the handout to `out`. In a new or empty folder, it appears whole or not at all.
pub(crate) fn write(workbook: &Workbook, out: &Path, workflow: Option<Workflow>) -> Result<()> {
    let is_empty = fs::read_dir(out)
        .is_ok_and(|mut entries| entries.all(|it| it.is_ok_and(|it| it.file_name() == ".git")));
    let is_repository = out.join(".git").exists() && Handout::is_at(out);
    ensure!(
        !out.exists() || is_empty || is_repository,
        "{} is already there, and is not a git repository of an earlier handout; remove it, or give --out a new folder",
        out.display()
    );
    let workflow = workflow.or(out.join(WORKFLOW_FILE).exists().then_some(Workflow));

    let rust = toolchain::name(workbook)?;
    let remarks = handout::write(workbook, &rust, out, workflow)?;
    if let Some(why) = remarks.unbuilt {
        say(&format!(
            "The notes are not built, so each student's `checker notes` will have to do that: {why}"
        ));
    }
    let next = match remarks.changes {
        Some(_) => {
            "Commit all that has changed there, and push. Students then run `git pull --no-rebase` and `checker update`."
        }
        None => "Zip it, or make it a new git repository.",
    };
    say(&format!(
        "Wrote the students' workbook to {}. {next}\nIt tells them that you grade with Rust {rust}.",
        out.display()
    ));
    if let Some(changes) = remarks.changes {
        say_list(
            "Changed tasks, of which `checker update` tells them",
            changes.changed,
        );
        say_list(
            "Replaced, and kept in case you had changed them",
            changes
                .kept
                .iter()
                .map(|(path, copy)| format!("{path}: saved as {copy}"))
                .collect::<Vec<_>>(),
        );
    }
    say_list(
        "Left out, since no skeleton, program or page uses them",
        remarks.strays,
    );
    Ok(())
}
