//! The files of one answer, read once and held in memory.
//!
//! The cache key and the compiler both see this one copy, so a save in the middle of a check can
//! never attach a verdict to the wrong text.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use anyhow::{Result, anyhow, bail};

use crate::system::files::{self, OrExplain};
use crate::system::text;

const MAX_FILES: usize = 200;
const MAX_FILE_BYTES: u64 = 16 << 20;

/// The files of one crate.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Sources {
    folder: String,
    /// Paths are from the workbook's root, with `/` between their parts.
    files: BTreeMap<String, Vec<u8>>,
}

impl Sources {
    /// A crate with no files yet. `folder` is its path from the workbook's root, as messages show it.
    pub fn new(folder: &str) -> Self {
        Sources {
            folder: folder.to_owned(),
            files: BTreeMap::new(),
        }
    }

    /// Adds a file. `path` is from the crate's folder, as in `src/lib.rs`.
    /// A path that climbs out of the workbook is ignored.
    pub fn insert(&mut self, path: &str, bytes: &[u8]) {
        if let Some(path) = within_workbook(&self.folder, path) {
            self.store(path, bytes);
        }
    }

    /// Like [`Sources::insert`], for text that needs no decoding.
    pub(crate) fn insert_text(&mut self, path: &str, text: &str) {
        let path = format!("{}/{path}", self.folder);
        self.files.insert(path, text.into());
    }

    /// Gives a file new text. `path` is from the workbook's root.
    pub(crate) fn replace(&mut self, path: &str, text: String) {
        self.files.insert(path.to_owned(), text.into());
    }

    /// Takes a file out. `path` is from the crate's folder.
    pub fn remove(&mut self, path: &str) {
        self.files.remove(&format!("{}/{path}", self.folder));
    }

    /// Reads the Rust files under `folder/src`, and any file in the workbook that they include.
    pub fn read(root: &Path, folder: &str) -> Result<Self> {
        let mut sources = Sources::new(folder);
        let mut pending: Vec<_> =
            files::rust_files(root, &format!("{folder}/src")).collect::<Result<_>>()?;
        while let Some(path) = pending.pop() {
            if sources.files.contains_key(&path) {
                continue;
            }
            let Some(bytes) = read_file(&root.join(&path))? else {
                continue;
            };
            if sources.files.len() == MAX_FILES {
                bail!(
                    "{folder} has more than {MAX_FILES} source files. Move the others elsewhere."
                );
            }
            sources.store(path.clone(), &bytes);
            pending.extend(sources.named_in(&path));
        }
        Ok(sources)
    }

    /// Reads only the file `name` in `folder`, if it is there.
    pub(crate) fn read_one(root: &Path, folder: &str, name: &str) -> Result<Self> {
        let mut sources = Sources::new(folder);
        if let Some(bytes) = read_file(&root.join(folder).join(name))? {
            sources.insert(name, &bytes);
        }
        Ok(sources)
    }

    /// The crate's folder, from the workbook's root.
    pub fn folder(&self) -> &str {
        &self.folder
    }

    /// The path of `src/lib.rs`, from the workbook's root.
    pub(crate) fn root_path(&self) -> String {
        format!("{}/src/lib.rs", self.folder)
    }

    /// The text of `src/lib.rs`, if there is such a file.
    pub fn root_text(&self) -> Option<&str> {
        self.text(&self.root_path())
    }

    /// Each file's path from the workbook's root, and its contents.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let files = self.files.iter();
        files.map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    /// Each Rust file's path from the workbook's root, and its text.
    pub(crate) fn rust_files(&self) -> impl Iterator<Item = (&str, &str)> {
        let files = self.files().filter(|(path, _)| path.ends_with(".rs"));
        files.filter_map(|(path, bytes)| Some((path, str::from_utf8(bytes).ok()?)))
    }

    /// The text of the Rust file at `path`, from the workbook's root.
    pub(crate) fn text(&self, path: &str) -> Option<&str> {
        str::from_utf8(self.files.get(path)?).ok()
    }

    /// One line of that, counted from 1.
    pub(crate) fn line(&self, path: &str, number: u32) -> Option<&str> {
        self.text(path)?
            .lines()
            .nth(number.checked_sub(1)? as usize)
    }

    /// Whether the compiler might read anything but these files, such as the environment or a file
    /// by its absolute path. Nothing built from such sources is reused.
    pub(crate) fn may_reach_outside(&self) -> bool {
        let mut texts = self
            .files
            .values()
            .map(|bytes| String::from_utf8_lossy(bytes));
        texts.any(|text| names_other_inputs(&text))
    }

    /// Writes the files under `root`, at their paths.
    pub fn write(&self, root: &Path) -> Result<()> {
        for (path, bytes) in &self.files {
            let path = root.join(path);
            let parent = path.parent().unwrap_or(root);
            fs::create_dir_all(parent).or_explain("create", parent)?;
            fs::write(&path, bytes).or_explain("write", &path)?;
        }
        Ok(())
    }

    fn store(&mut self, path: String, bytes: &[u8]) {
        let bytes = if path.ends_with(".rs") {
            text::decode(bytes).into_bytes()
        } else {
            bytes.to_vec()
        };
        self.files.insert(path, bytes);
    }

    /// Every path that a string in the file `path` could name. Most will not exist, which does no harm.
    fn named_in(&self, path: &str) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.files[path]);
        if !names_other_inputs(&text) {
            return Vec::new();
        }
        let beside = path.rsplit_once('/').map_or("", |(folder, _)| folder);
        let strings = text.split('"').filter(|string| !string.contains('\n'));
        let paths =
            strings.flat_map(|name| [beside, &self.folder].map(|from| within_workbook(from, name)));
        paths.flatten().collect()
    }
}

fn names_other_inputs(text: &str) -> bool {
    let followed_by = |word: &str, mark: char| {
        let mut after = text.split(word).skip(1);
        after.any(|rest| rest.trim_start().starts_with(mark))
    };
    let macros = ["include", "include_str", "include_bytes", "env"];
    macros.iter().any(|name| followed_by(name, '!')) || followed_by("path", '=')
}

/// Where `path` leads from `folder`, unless that is out of the workbook, or to another drive.
fn within_workbook(folder: &str, path: &str) -> Option<String> {
    files::resolve(folder, path).filter(|path| !path.contains(':'))
}

/// Gives `None` for anything but an ordinary file.
fn read_file(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Ok(about) if about.is_file() && about.len() > MAX_FILE_BYTES => Err(anyhow!(
            "{} is larger than {} MB. Make it smaller, or move it elsewhere.",
            path.display(),
            MAX_FILE_BYTES >> 20
        )),
        Ok(about) if about.is_file() => match fs::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).or_explain("read", path),
        },
        _ => Ok(None),
    }
}
