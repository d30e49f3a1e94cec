//! The instructor's Rust, which students and Gradescope's machines are to use too.

use anyhow::{Context, Result};
use checker::{Judge, Workbook};

/// Its name for rustup: `1.95.0`, or else `beta` or `nightly`, whose numbers rustup does not take.
pub(crate) fn name(workbook: &Workbook) -> Result<String> {
    let cache = tempfile::tempdir().context("cannot create a temporary folder")?;
    let version = Judge::new(workbook, cache.path())?.rust_version()?;
    let mut channels = ["beta", "nightly"].into_iter();
    Ok(channels
        .find(|it| version.contains(it))
        .map_or(version.clone(), str::to_owned))
}
