//! Files that appear whole or not at all.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

/// Writes `path` by way of a temporary file beside it.
pub(crate) fn write(path: &Path, contents: &[u8]) -> Result<()> {
    write_via(folder_of(path), path, contents)
}

/// Writes `path` by way of a temporary file in `staging`, which must be on the same disk.
pub(crate) fn write_via(staging: &Path, path: &Path, contents: &[u8]) -> Result<()> {
    let attempt = || -> Result<()> {
        fs::create_dir_all(folder_of(path))?;
        // `File::create` gives the usual permissions, where a temporary file would be private.
        let mut file =
            tempfile::Builder::new().make_in(staging, |path| fs::File::create_new(path))?;
        file.write_all(contents)?;
        file.persist(path).map_err(|refusal| refusal.error)?;
        Ok(())
    };
    attempt().with_context(|| {
        format!(
            "cannot write {}; check that the disk has room and that no other program has the \
             file open",
            path.display()
        )
    })
}

/// The folder that holds `path`, which is `.` for a bare name.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}
