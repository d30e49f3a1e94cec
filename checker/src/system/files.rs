//! Paths, folders and files, handled alike by the checker and the grader.

use std::env;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, anyhow};
use walkdir::{DirEntry, WalkDir};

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

/// Like [`replace`], by way of the file's own folder, which is created if need be.
pub(crate) fn write(path: &Path, contents: &[u8]) -> Result<()> {
    let folder = folder_of(path);
    let written = fs::create_dir_all(folder).and_then(|()| replace(path, contents, folder));
    written.or_explain("write", path)
}

/// The contents of `path`, or `None` if there is no such file.
pub(crate) fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        bytes => bytes.map(Some).or_explain("read", path),
    }
}

/// The folder that holds `path`, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    let parent = path.parent();
    let named = parent.filter(|folder| !folder.as_os_str().is_empty());
    named.unwrap_or(Path::new("."))
}

/// Whether `path`, with `/` between its parts, is or lies in Cargo's folder of build products.
/// Under `src`, a folder called `target` is a module.
pub fn is_in_target(path: &str) -> bool {
    let mut above_src = path.split('/').take_while(|part| *part != "src");
    above_src.any(|part| part == "target")
}

/// The files in `folder` and below it, with an error for each folder that cannot be read. All paths
/// are from `root`. It passes over build products, and hidden names, under which editors keep drafts.
pub(crate) fn under(root: &Path, folder: &str) -> impl Iterator<Item = Result<String>> {
    let name = move |entry: &DirEntry| {
        let inside = entry.path().strip_prefix(root).ok()?.to_str()?;
        Some(inside.replace(MAIN_SEPARATOR, "/"))
    };
    let is_wanted = move |entry: &DirEntry| {
        !entry.file_name().as_encoded_bytes().starts_with(b".")
            && name(entry).is_some_and(|it| !is_in_target(&it))
    };
    let walk = WalkDir::new(root.join(folder))
        .min_depth(1)
        .follow_links(true);
    let entries = walk.into_iter().filter_entry(is_wanted);
    entries.filter_map(move |entry| match entry {
        Ok(entry) => name(&entry).filter(|_| !entry.file_type().is_dir()).map(Ok),
        // A link that leads nowhere, or round in a circle, hides no file.
        Err(error) => {
            let folder = error.path().filter(|path| path.is_dir())?.to_owned();
            Some(Err(error.into_io_error()?).or_explain("read", &folder))
        }
    })
}

/// Those of them that are Rust.
pub(crate) fn rust_files(root: &Path, folder: &str) -> impl Iterator<Item = Result<String>> {
    under(root, folder).filter(|file| file.as_ref().map_or(true, |it| it.ends_with(".rs")))
}

/// The folder of the user's own settings for Cargo, and of what it installs.
pub(crate) fn cargo_home() -> Option<PathBuf> {
    let home = env::var_os("CARGO_HOME").filter(|it| !it.is_empty());
    home.map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")))
}

/// A file's size and time of change, which is enough to notice that it was replaced.
pub(crate) fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let about = fs::metadata(path).ok()?;
    Some((about.len(), about.modified().ok()?))
}

/// Puts the action and the path into an I/O error.
pub trait OrExplain<T> {
    /// On failure, says "cannot `verb` `path`" and why.
    fn or_explain(self, verb: &str, path: &Path) -> Result<T>;
}

impl<T> OrExplain<T> for io::Result<T> {
    fn or_explain(self, verb: &str, path: &Path) -> Result<T> {
        self.map_err(|error| anyhow!("cannot {verb} {}: {error}", path.display()))
    }
}
