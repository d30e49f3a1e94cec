//! The folder that a run writes to.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail};
use checker::files::{OrExplain, folder_of};
use serde::{Deserialize, Serialize};

use crate::digest::digest;
use crate::files::atomic;
use crate::history;

/// The output folder, locked for one run. Each file in it is always whole, and only those are
/// ever replaced or removed that are as the grader wrote them.
pub(crate) struct OutputFolder {
    root: PathBuf,
    /// The files of this run, by their names.
    drafts: BTreeMap<String, StagedFile>,
    /// The digest of `history.json`, as this run last wrote it.
    history: Option<String>,
    /// This run's folder in [`KEPT`].
    kept_folder: PathBuf,
    /// The names of the files that have gone there.
    kept: Vec<String>,
    _lock: File,
}

struct StagedFile {
    path: PathBuf,
    digest: String,
}

/// What earlier runs wrote.
#[derive(Default, Serialize, Deserialize)]
struct Inventory {
    version: u32,
    files: BTreeSet<String>,
    /// The digests of their contents. The first releases kept none.
    #[serde(default)]
    digests: BTreeSet<String>,
}

impl Inventory {
    /// Whether the file at `path` is just as the grader wrote it.
    fn has(&self, path: &Path) -> bool {
        !path.is_symlink() && fs::read(path).is_ok_and(|it| self.digests.contains(&digest([it])))
    }
}

/// Where files go that would otherwise be lost, in a numbered folder for each run.
const KEPT: &str = "kept";

const INVENTORY: &str = "written.json";
const INVENTORY_VERSION: u32 = 1;

impl OutputFolder {
    /// Creates the folder if need be, and clears away what an interrupted run left in it.
    pub(crate) fn open(root: &Path) -> Result<Self> {
        let unwritable = || {
            format!(
                "cannot write in {}; give --out a folder of your own",
                root.display()
            )
        };
        let root = std::path::absolute(root).with_context(unwritable)?;
        let state = root.join(".grader");
        fs::create_dir_all(&state).with_context(unwritable)?;
        let lock = File::create(state.join("lock")).with_context(unwritable)?;
        // Some network drives have no locks. Two runs there still write whole files.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!(
                "another grader is writing to {}; wait for it, or give another --out",
                root.display()
            );
        }
        let mut numbered = (1..).map(|number| root.join(KEPT).join(number.to_string()));
        let kept_folder = numbered.find(|it| !it.exists()).unwrap_or_default();
        let folder = Self {
            root,
            history: None,
            kept_folder,
            kept: Vec::new(),
            drafts: BTreeMap::new(),
            _lock: lock,
        };
        if folder.staging().exists() {
            fs::remove_dir_all(folder.staging()).with_context(unwritable_state(&state))?;
        }
        fs::create_dir(folder.staging()).with_context(unwritable_state(&state))?;
        Ok(folder)
    }

    /// Where the grader keeps `name` between runs.
    pub(crate) fn state(&self, name: &str) -> PathBuf {
        self.root.join(".grader").join(name)
    }

    /// Where files lie until they are whole.
    pub(crate) fn staging(&self) -> PathBuf {
        self.state("staging")
    }

    /// Drafts the file `name`, a path with `/` between its parts, for [`OutputFolder::publish`].
    pub(crate) fn write(&mut self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let path = self.staging().join(digest([name]));
        atomic::write(&path, contents.as_ref())?;
        let digest = digest([contents]);
        self.drafts
            .insert(name.to_owned(), StagedFile { path, digest });
        Ok(())
    }

    /// Writes `history.json` at once, so that it is not lost if the run stops.
    pub(crate) fn write_history(&mut self, contents: &[u8]) -> Result<()> {
        let name = history::FILE;
        let (mut known, path) = (self.inventory(), self.root.join(name));
        if path.exists() && !known.has(&path) {
            let copy = self.kept_folder.join(name);
            atomic::write(&copy, &fs::read(&path).or_explain("read", &path)?)?;
            self.kept.push(name.to_owned());
        }
        known
            .digests
            .insert(self.history.insert(digest([contents])).clone());
        self.save(&known)?;
        atomic::write_via(&self.staging(), &path, contents)
    }

    /// Each file that this run would have destroyed, and where it is now.
    pub(crate) fn kept(&self) -> impl Iterator<Item = (&str, PathBuf)> {
        let (folder, names) = (&self.kept_folder, &self.kept);
        let folder = folder.strip_prefix(&self.root).unwrap_or(folder);
        names.iter().map(|name| (&**name, folder.join(name)))
    }

    /// Puts this run's files in the place of the last one's. Any file in their way that is not known
    /// to be the grader's own goes into [`KEPT`].
    ///
    /// Gives the names of what this run wrote at the top of the folder.
    pub(crate) fn publish(&mut self) -> Result<Vec<String>> {
        let mut known = self.inventory();
        let own = Inventory {
            version: INVENTORY_VERSION,
            files: self.drafts.keys().cloned().collect(),
            digests: self
                .drafts
                .values()
                .map(|it| it.digest.clone())
                .chain(self.history.clone())
                .collect(),
        };
        // If this run stops midway, the next must know the files of both.
        known.files.extend(own.files.iter().cloned());
        known.digests.extend(own.digests.iter().cloned());
        self.save(&known)?;

        for name in &known.files {
            let path = self.root.join(name);
            if !path.is_file() && !path.is_symlink() {
                continue;
            }
            if !known.has(&path) {
                rename(&path, &self.kept_folder.join(name))?;
                self.kept.push(name.clone());
            } else if !own.files.contains(name) {
                fs::remove_file(&path)
                    .with_context(|| format!("cannot remove the outdated {}", path.display()))?;
                // This fails, as it should, for a folder that still holds something.
                let _ = fs::remove_dir(folder_of(&path));
            }
        }
        for (name, draft) in &self.drafts {
            rename(&draft.path, &self.root.join(name))?;
        }
        self.save(&own)?;

        let tops = own
            .files
            .iter()
            .filter_map(|name| name.split_inclusive('/').next());
        Ok(BTreeSet::from_iter(tops)
            .into_iter()
            .map(str::to_owned)
            .collect())
    }

    /// It is empty if it cannot be read, which costs only some needless copies.
    fn inventory(&self) -> Inventory {
        let bytes = fs::read(self.state(INVENTORY)).unwrap_or_default();
        let stored = serde_json::from_slice::<Inventory>(&bytes).ok();
        let mut inventory = stored
            .filter(|it| it.version == INVENTORY_VERSION)
            .unwrap_or_default();
        inventory.version = INVENTORY_VERSION;
        inventory.files.retain(|name| {
            Path::new(name)
                .components()
                .all(|it| matches!(it, Component::Normal(_)))
        });
        inventory
    }

    fn save(&self, inventory: &Inventory) -> Result<()> {
        atomic::write_via(
            &self.staging(),
            &self.state(INVENTORY),
            &serde_json::to_vec(inventory)?,
        )
    }
}

fn rename(from: &Path, to: &Path) -> Result<()> {
    let moved = fs::create_dir_all(folder_of(to)).and_then(|()| fs::rename(from, to));
    moved.with_context(|| atomic::unwritable(to))
}

fn unwritable_state(state: &Path) -> impl FnOnce() -> String {
    move || {
        format!(
            "cannot clear {}; delete that folder, and run again",
            state.display()
        )
    }
}
