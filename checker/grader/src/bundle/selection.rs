//! A chosen part of the workbook, held in memory on its way into a handout or an autograder.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use checker::files::folder_of;
use walkdir::WalkDir;

use crate::intake::is_clutter;

/// Files by their paths from the workbook's root, with `/` between the parts.
pub(crate) struct Selection<'a> {
    /// The workbook's root.
    pub(crate) root: &'a Path,
    /// What has been taken so far.
    pub(crate) files: BTreeMap<String, Vec<u8>>,
}

impl<'a> Selection<'a> {
    /// Nothing yet, from the workbook at `root`.
    pub(crate) fn new(root: &'a Path) -> Self {
        Self {
            root,
            files: BTreeMap::new(),
        }
    }

    /// Takes the file or folder `path`, without build products and hidden files.
    pub(crate) fn take(&mut self, path: &str) -> Result<()> {
        self.take_as(path, path)
    }

    /// Takes `path` if the workbook has it.
    pub(crate) fn take_if_there(&mut self, path: &str) -> Result<()> {
        if self.root.join(path).exists() {
            self.take(path)
        } else {
            Ok(())
        }
    }

    /// Takes the file or folder `path`, and calls it `name`.
    pub(crate) fn take_as(&mut self, path: &str, name: &str) -> Result<()> {
        let start = self.root.join(path);
        let missing = || {
            format!(
                "cannot copy {}; this needs a whole checkout of the workbook",
                start.display()
            )
        };
        let walk = WalkDir::new(&start).follow_links(true).into_iter();
        for entry in walk.filter_entry(|entry| {
            entry.depth() == 0 || !is_clutter(&entry.file_name().to_string_lossy())
        }) {
            let entry = entry.with_context(missing)?;
            if entry.file_type().is_file() {
                let parts = entry
                    .path()
                    .strip_prefix(&start)?
                    .iter()
                    .map(|part| format!("/{}", part.display()));
                self.files.insert(
                    format!("{name}{}", parts.collect::<String>()),
                    fs::read(entry.path()).with_context(missing)?,
                );
            }
        }
        Ok(())
    }

    /// Replaces the text of the file `path`, which was taken before.
    pub(crate) fn edit(
        &mut self,
        path: &str,
        change: impl FnOnce(&str) -> Result<String>,
    ) -> Result<()> {
        let file = self
            .files
            .get_mut(path)
            .with_context(|| format!("the workbook has no {path}"))?;
        *file = change(&checker::text::decode(file))
            .with_context(|| format!("cannot adapt {path}"))?
            .into();
        Ok(())
    }

    /// Writes the files under `folder`.
    pub(crate) fn write(&self, folder: &Path) -> Result<()> {
        for (name, contents) in &self.files {
            let path = folder.join(name);
            fs::create_dir_all(folder_of(&path))
                .and_then(|()| fs::write(&path, contents))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}
