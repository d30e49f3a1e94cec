//! `grader handout`: the workbook for students.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use checker::Workbook;

use super::terminal::{say, say_list};
use crate::bundle::{handout, toolchain};

/// Writes the handout to `out`, which must be new or empty. It appears whole or not at all.
pub(crate) fn write(workbook: &Workbook, out: &Path) -> Result<()> {
    let vacant =
        !out.exists() || fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(
        vacant,
        "{} is already there; remove it, or give --out a new folder",
        out.display()
    );

    let rust = toolchain::name(workbook)?;
    let remarks = handout::write(workbook, &rust, out)?;
    if let Some(why) = remarks.unbuilt {
        say(&format!(
            "The notes are not built, so each student's `checker notes` will have to do that: {why}"
        ));
    }
    say(&format!(
        "Wrote the students' workbook to {}. Zip it, or make it a new git repository.\n\
         It tells them that you grade with Rust {rust}.",
        out.display()
    ));
    say_list(
        "Left out, since no skeleton, program or page uses them",
        remarks.strays,
    );
    Ok(())
}
