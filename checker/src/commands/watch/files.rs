//! Notices a save by looking at the files again. Notifications fail on WSL, Docker and network drives.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::exercises::function::files::{CONTRACT, DEFINITION, RESULTS};
use crate::exercises::workbook::{MANIFEST, Origin, Workbook, choice};
use crate::sheet::set::QUESTIONS_FILE;
use crate::system::files::rust_files;

/// A larger file is known by its length and time alone.
const MAX_COMPARED_BYTES: u64 = 1 << 20;

/// The files that a verdict depends on, as they were at one moment.
pub(crate) struct Snapshot {
    root: PathBuf,
    /// workbook.toml, the definitions, and the files that the answers take in from anywhere in the workbook.
    named: Vec<PathBuf>,
    files: BTreeMap<PathBuf, Version>,
}

/// The contents give away a save that a coarse clock would hide. The time gives away one that was
/// taken back between two looks, while a check may have read it.
#[derive(PartialEq)]
struct Version {
    contents: Option<Vec<u8>>,
    length: u64,
    time: Option<SystemTime>,
}

impl Snapshot {
    pub(crate) fn take(root: &Path) -> Self {
        Snapshot::of(root, named(root))
    }

    fn of(root: &Path, named: Vec<PathBuf>) -> Self {
        Snapshot {
            files: versions(root, &named),
            root: root.to_owned(),
            named,
        }
    }

    /// Whether a known file has another length or time. That shows nearly every save, at little cost.
    pub(crate) fn is_plainly_stale(&self) -> bool {
        self.files.iter().any(|(path, known)| {
            fs::metadata(path)
                .is_ok_and(|it| (it.len(), it.modified().ok()) != (known.length, known.time))
        })
    }

    /// The same files as they are now, if any has been saved, added or removed since.
    pub(crate) fn changed(&self) -> Option<Self> {
        Some(Snapshot::of(&self.root, self.named.clone())).filter(|now| now.files != self.files)
    }

    /// Whether it has every file that the workbook and the answers name now.
    pub(crate) fn is_complete(&self) -> bool {
        named(&self.root) == self.named
    }
}

fn named(root: &Path) -> Vec<PathBuf> {
    let mut named = vec![root.join(MANIFEST), root.join(choice::FILE)];
    if let Ok(workbook) = Workbook::open(root) {
        let exercises = workbook.exercises.iter();
        let skeletons = exercises
            .clone()
            .map(|each| root.join(each.path(Origin::Skeletons)));
        named.extend(skeletons.flat_map(|it| {
            [DEFINITION, CONTRACT, RESULTS, QUESTIONS_FILE].map(|file| it.join(file))
        }));
        named.extend(
            exercises
                .clone()
                .map(|each| root.join(each.file(Origin::Exercises))),
        );
        for answer in exercises.flat_map(|each| workbook.sources(each, Origin::Exercises)) {
            named.extend(answer.files().map(|(path, _)| root.join(path)));
        }
    }
    named
}

fn versions(root: &Path, named: &[PathBuf]) -> BTreeMap<PathBuf, Version> {
    let mut paths = named.to_vec();
    paths.extend(
        rust_files(root, Origin::Exercises.folder())
            .flatten()
            .map(|it| root.join(it)),
    );
    paths.sort();
    paths.dedup();
    let with_version = |path: PathBuf| version(&path).map(|version| (path, version));
    paths.into_iter().filter_map(with_version).collect()
}

fn version(path: &Path) -> Option<Version> {
    let about = fs::metadata(path).ok().filter(|about| about.is_file())?;
    let is_small = about.len() <= MAX_COMPARED_BYTES;
    Some(Version {
        contents: is_small.then(|| fs::read(path).ok()).flatten(),
        length: about.len(),
        time: about.modified().ok(),
    })
}
