//! The folder that a run writes to.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail};
use checker::files::folder_of;
use serde::{Deserialize, Serialize};

use crate::files::atomic;

/// The output folder, locked for one run. Each file in it is always whole.
pub(crate) struct OutputFolder {
    root: PathBuf,
    written: BTreeSet<String>,
    _lock: File,
}

/// The files that the last run wrote, so that this one can remove those that no longer apply
/// and nothing of the instructor's.
#[derive(Default, Serialize, Deserialize)]
struct Inventory {
    version: u32,
    files: BTreeSet<String>,
}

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
        let folder = Self {
            root,
            written: BTreeSet::new(),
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

    /// Writes the file `name`, a path with `/` between its parts.
    pub(crate) fn write(&mut self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        self.written.insert(name.to_owned());
        self.keep(name, contents.as_ref())
    }

    /// Writes a file that no later run removes.
    pub(crate) fn keep(&self, name: &str, contents: &[u8]) -> Result<()> {
        atomic::write_via(&self.staging(), &self.root.join(name), contents)
    }

    /// Removes the files that the last run wrote and this one did not.
    /// Gives the names of what this one wrote at the top of the folder.
    pub(crate) fn finish(&self) -> Result<Vec<String>> {
        let stored = fs::read(self.state(INVENTORY))
            .ok()
            .and_then(|bytes| serde_json::from_slice::<Inventory>(&bytes).ok());
        let before = stored
            .filter(|inventory| inventory.version == INVENTORY_VERSION)
            .unwrap_or_default();
        // Where letter case does not count, a stale name may be this run's file.
        let current: BTreeSet<_> = self
            .written
            .iter()
            .map(|name| name.to_lowercase())
            .collect();
        for stale in before
            .files
            .iter()
            .filter(|name| !current.contains(&name.to_lowercase()))
        {
            let path = self.root.join(stale);
            if Path::new(stale)
                .components()
                .all(|part| matches!(part, Component::Normal(_)))
                && path.is_file()
            {
                fs::remove_file(&path)
                    .with_context(|| format!("cannot remove the outdated {}", path.display()))?;
                // This fails, as it should, for a folder that still holds something.
                let _ = fs::remove_dir(folder_of(&path));
            }
        }
        let inventory = serde_json::to_vec(&Inventory {
            version: INVENTORY_VERSION,
            files: self.written.clone(),
        })?;
        atomic::write_via(&self.staging(), &self.state(INVENTORY), &inventory)?;

        let tops = self
            .written
            .iter()
            .filter_map(|name| name.split_inclusive('/').next());
        Ok(tops
            .collect::<BTreeSet<_>>()
            .into_iter()
            .map(str::to_owned)
            .collect())
    }
}

fn unwritable_state(state: &Path) -> impl FnOnce() -> String {
    move || {
        format!(
            "cannot clear {}; delete that folder, and run again",
            state.display()
        )
    }
}
