//! `grader gradescope`: an autograder to upload.

use std::path::Path;

use anyhow::Result;
use checker::{Workbook, backups};

use super::terminal::say;
use crate::bundle::{autograder, toolchain};

/// Writes the autograder: two scripts, the grader's sources, and the workbook with its solutions.
pub(crate) fn write_zip(workbook: &Workbook, out: &Path) -> Result<()> {
    let rust = toolchain::name(workbook)?;
    let kept = backups::write(&workbook.root, out, &autograder::pack(workbook, &rust)?)?;
    say(&format!(
        "{kept}Wrote {}, which grades with Rust {rust}. Upload it as the assignment's autograder. \
         It holds the solutions.",
        out.display()
    ));
    Ok(())
}
