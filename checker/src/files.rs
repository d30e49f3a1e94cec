//! Paths, folders and files, handled alike by the checker and the grader.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::error::{OrExplain, Result};

/// Where `path` leads from `folder`, with `/` between its parts and no `.` or `..` among them.
/// Gives `None` if it climbs above the start of `folder`.
///
/// ```
/// use checker::files::resolve;
///
/// assert_eq!(resolve("a/b", r"..\c/./d.rs").as_deref(), Some("a/c/d.rs"));
/// assert_eq!(resolve("a", "../../d.rs"), None);
/// ```
pub fn resolve(folder: &str, path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// Leaves at `path` either what was there, or all of `contents`. The draft is made in the folder
/// `staging`, which must be on the same disk. If `path` is a link, the link is what is replaced.
pub fn replace(path: &Path, contents: &[u8], staging: &Path) -> io::Result<()> {
    // `create_new` gives the usual permissions, where a temporary file would be private.
    let mut draft = tempfile::Builder::new().make_in(staging, |path| File::create_new(path))?;
    draft.write_all(contents)?;
    draft.persist(path)?;
    Ok(())
}

/// The folder that holds `path`, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    let parent = path.parent();
    let named = parent.filter(|folder| !folder.as_os_str().is_empty());
    named.unwrap_or(Path::new("."))
}

/// The Rust files in `folder` and below it, with an error for each folder that cannot be read.
/// It passes over the names in `skipped`, and hidden ones, under which editors keep their drafts.
pub(crate) fn rust_files(folder: &Path, skipped: &[&str]) -> impl Iterator<Item = Result<PathBuf>> {
    let is_wanted = move |entry: &DirEntry| {
        let name = entry.file_name().to_str();
        name.is_some_and(|name| !name.starts_with('.') && !skipped.contains(&name))
    };
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true);
    let entries = walk.into_iter().filter_entry(is_wanted);
    entries.filter_map(|entry| match entry {
        Ok(entry) => {
            let is_rust = entry.path().extension().is_some_and(|kind| kind == "rs");
            is_rust.then(|| Ok(entry.into_path()))
        }
        // A link that leads nowhere, or round in a circle, hides no file.
        Err(error) => {
            let folder = error.path().filter(|path| path.is_dir())?.to_owned();
            Some(Err(error.into_io_error()?).or_explain("read", &folder))
        }
    })
}
