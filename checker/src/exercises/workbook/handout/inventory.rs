//! What a handout says of its own files, so that an update can tell them from a student's work.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

use crate::sheet::answers::SHEET_FILE;
use crate::system::{files, text};

/// Its file, from the handout's root.
pub const INVENTORY: &str = "exercises/handout.json";

const VERSION: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Inventory {
    version: u32,
    /// When the handout was made, in seconds since 1970.
    pub(super) made: u64,
    /// The checksum of each file.
    pub(super) files: BTreeMap<String, u32>,
    /// For each file of an answer, the checksum of every blank version that has been handed out.
    starts: BTreeMap<String, BTreeSet<u32>>,
    /// In a repository, the exercises whose task has changed since it first had them.
    pub(super) changed: BTreeSet<String>,
}

/// Git may have changed the line ends, so those do not count.
pub(super) fn checksum(contents: &[u8]) -> u32 {
    rawzip::crc32(&Vec::from_iter(
        contents.iter().copied().filter(|&it| it != b'\r'),
    ))
}

/// The exercise's folder, if `path` is a file of a student's answer.
pub(super) fn exercise_of(path: &str) -> Option<&str> {
    let (folder, file) = path.strip_prefix("exercises/")?.split_once('/')?;
    let is_answer = file.starts_with("src/") || file == SHEET_FILE;
    (is_answer && folder != "hanoi").then_some(folder)
}

/// If `path` is the blank version of a file of an answer, the exercise's folder and that file's path.
pub(super) fn start_of(path: &str) -> Option<(&str, String)> {
    let rest = path.strip_prefix("exercises/.skeletons/")?;
    let answer = format!("exercises/{rest}");
    exercise_of(&answer)?;
    Some((rest.split('/').next()?, answer))
}

impl Inventory {
    pub(super) fn of(files: &BTreeMap<String, Vec<u8>>) -> Self {
        let files =
            BTreeMap::from_iter(files.iter().map(|(path, it)| (path.clone(), checksum(it))));
        let starts = files
            .iter()
            .filter_map(|(path, &sum)| Some((start_of(path)?.1, [sum].into())));
        Inventory {
            version: VERSION,
            made: 0,
            starts: starts.collect(),
            files,
            changed: BTreeSet::new(),
        }
    }

    pub(super) fn at(file: &Path) -> Result<Option<Self>> {
        files::read_if_there(file)?
            .map(|it| Inventory::read(&it))
            .transpose()
    }

    pub(super) fn read(bytes: &[u8]) -> Result<Self> {
        let damaged = |error| anyhow!("{INVENTORY} is damaged ({error}). Get a fresh copy of it.");
        let json: serde_json::Value =
            serde_json::from_str(&text::decode(bytes)).map_err(damaged)?;
        ensure!(
            json["version"] == VERSION,
            "that handout needs a newer checker. Unpack it, and in its folder run `cargo run -p checker -- --workbook YOUR_FOLDER update .`"
        );
        let inventory: Inventory = serde_json::from_value(json).map_err(damaged)?;
        let is_inside = |path: &String| {
            files::resolve("", path).as_ref() == Some(path)
                && !path.contains(':')
                && !path.to_lowercase().starts_with(".git/")
        };
        ensure!(
            inventory.files.keys().all(is_inside),
            "{INVENTORY} names a file outside the workbook. Get a fresh copy of the handout."
        );
        Ok(inventory)
    }

    pub(super) fn write(&self, file: &Path) -> Result<()> {
        files::write(
            file,
            (serde_json::to_string_pretty(self)? + "\n").as_bytes(),
        )
    }

    /// The same, for a copy that has had the `old` one.
    pub(super) fn after(&self, old: &Inventory) -> Self {
        let mut new = Inventory {
            changed: BTreeSet::new(),
            ..self.clone()
        };
        for (path, sums) in &old.starts {
            new.starts.entry(path.clone()).or_default().extend(sums);
        }
        new
    }

    pub(super) fn is_start(&self, path: &str, contents: &[u8]) -> bool {
        self.starts
            .get(path)
            .is_some_and(|it| it.contains(&checksum(contents)))
    }

    /// The exercises that it has, and that `other` lacks.
    pub(super) fn exercises_beyond(&self, other: &Inventory) -> Vec<String> {
        let folders = |it: &Inventory| {
            BTreeSet::from_iter(
                it.files
                    .keys()
                    .filter_map(|it| Some(start_of(it)?.0.to_owned())),
            )
        };
        folders(self).difference(&folders(other)).cloned().collect()
    }

    /// The exercises whose skeleton, cases or contract differ.
    pub(super) fn tasks_changed_from(&self, old: &Inventory) -> BTreeSet<String> {
        let paths = self.files.keys().chain(old.files.keys());
        let differing = paths.filter(|&it| self.files.get(it) != old.files.get(it));
        let folders =
            differing.filter_map(|it| it.strip_prefix("exercises/.skeletons/")?.split('/').next());
        folders.map(str::to_owned).collect()
    }
}
