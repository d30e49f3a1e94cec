//! `grader gradescope`: an autograder to upload.

use std::path::Path;

use anyhow::Result;
use checker::workbook::Workbook;

use super::terminal::say;
use crate::bundle::autograder;
use crate::files::atomic;

/// Writes the autograder: two scripts, the grader's sources, and the workbook with its solutions.
pub fn write_zip(workbook: &Workbook, out: &Path) -> Result<()> {
    atomic::write(out, &autograder::pack(workbook)?)?;
    say(&format!(
        "Wrote {}. Upload it as the assignment's autograder. It holds the solutions.",
        out.display()
    ));
    Ok(())
}
