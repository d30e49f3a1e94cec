//! A chosen part of the workbook, held in memory on its way into a handout or an autograder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use checker::Workbook;
use checker::files::{OrExplain, folder_of};
use walkdir::{DirEntry, WalkDir};

use crate::intake::is_clutter;

/// Files by their paths from the workbook's root, with `/` between the parts.
pub(crate) struct Selection<'a> {
    pub(crate) workbook: &'a Workbook,
    /// What has been taken so far.
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    /// The files that lay among those, and were found not to belong.
    pub(crate) strays: BTreeSet<String>,
}

impl<'a> Selection<'a> {
    /// Nothing yet, from `workbook`.
    pub(crate) fn new(workbook: &'a Workbook) -> Self {
        Self {
            workbook,
            strays: BTreeSet::new(),
            files: BTreeMap::new(),
        }
    }

    /// Takes `path` if the workbook has it.
    pub(crate) fn take_if_there(&mut self, path: &str) -> Result<()> {
        if self.workbook.root.join(path).exists() {
            self.take(path)
        } else {
            Ok(())
        }
    }

    /// Takes the file or folder `path`, without build products and hidden files.
    pub(crate) fn take(&mut self, path: &str) -> Result<()> {
        let start = self.workbook.root.join(path);
        let missing = || {
            format!(
                "cannot copy {}; this needs a whole checkout of the workbook",
                start.display()
            )
        };
        let inside = |entry: &DirEntry| -> String {
            let parts = entry.path().iter().skip(start.iter().count());
            parts.map(|part| format!("/{}", part.display())).collect()
        };
        // `path` itself may be hidden, and only its `src` bears on what lies below.
        let base = if path.ends_with("/src") { "src" } else { "" };
        let walk = WalkDir::new(&start).follow_links(true).into_iter();
        for entry in walk.filter_entry(|entry| !is_clutter(&format!("{base}{}", inside(entry)))) {
            let entry = entry.with_context(missing)?;
            if entry.file_type().is_file() {
                let contents = fs::read(entry.path()).with_context(missing)?;
                self.files
                    .insert(format!("{path}{}", inside(&entry)), contents);
            }
        }
        Ok(())
    }

    /// Puts back each file under `folder` that is not among the `wanted`, and notes it as a stray.
    pub(crate) fn keep_only(&mut self, folder: &str, wanted: &BTreeSet<String>) {
        let folder = format!("{folder}/");
        let strays = self.files.extract_if(.., |path, _| {
            path.starts_with(&folder) && !wanted.contains(path)
        });
        self.strays.extend(strays.map(|(path, _)| path));
    }

    /// Copies what has been taken of the folder `from` into the folder `to`.
    pub(crate) fn copy(&mut self, from: &str, to: &str) {
        let from = format!("{from}/");
        let copy = |(path, contents): (&String, &Vec<u8>)| {
            Some((
                format!("{to}/{}", path.strip_prefix(&from)?),
                contents.clone(),
            ))
        };
        let copies = Vec::from_iter(self.files.iter().filter_map(copy));
        self.files.extend(copies);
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
                .or_explain("write", &path)?;
        }
        Ok(())
    }
}
