//! No copy of a workbook is made while an exercise in it cannot be judged.

use anyhow::{Context, Result};
use checker::{Judge, Workbook};

/// Fails if the files that define some exercise have a mistake.
pub(super) fn require_sound(workbook: &Workbook) -> Result<()> {
    let cache = tempfile::tempdir().context("cannot create a temporary folder")?;
    let judge = Judge::new(workbook, cache.path())?;
    workbook
        .exercises
        .iter()
        .try_for_each(|it| judge.require_sound(it))
}
