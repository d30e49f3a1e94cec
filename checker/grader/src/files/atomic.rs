//! Files that appear whole or not at all.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use checker::files::{folder_of, replace};

/// Writes `path` by way of a temporary file beside it.
pub(crate) fn write(path: &Path, contents: &[u8]) -> Result<()> {
    write_via(folder_of(path), path, contents)
}

/// Writes `path` by way of a temporary file in `staging`, which must be on the same disk.
pub(crate) fn write_via(staging: &Path, path: &Path, contents: &[u8]) -> Result<()> {
    fs::create_dir_all(folder_of(path))
        .and_then(|()| replace(path, contents, staging))
        .with_context(|| unwritable(path))
}

/// What to say when `path` cannot be written.
pub(crate) fn unwritable(path: &Path) -> String {
    format!(
        "cannot write {}; check that the disk has room and that no other program has the file open",
        path.display()
    )
}
