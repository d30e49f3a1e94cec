//! Brings a copy of one handout up to a newer one: a student's workbook, or an instructor's repository.
//!
//! Every step can be taken again, and the [`Inventory`] is written last. So an update that is
//! interrupted is finished by running it once more.

mod inventory;
mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Result, ensure};

use super::exercise::Origin;
use super::manifest::MANIFEST;
use crate::system::backups;
use crate::system::files::{self, OrExplain};
pub use inventory::INVENTORY;
use inventory::{Inventory, checksum, exercise_of, start_of};

/// The folders in which a file that is left over could stop a build, or change a verdict.
const EXACT: [&str; 3] = ["checker/src", "checker/harness", "exercises/.skeletons"];

/// The inventory as it was at the last update after a pull. It is among the backups, which git ignores.
const LAST_PULL: &str = "last-pull.json";

/// The files of a handout, by their paths from its root.
pub struct Handout {
    files: BTreeMap<String, Vec<u8>>,
    inventory: Inventory,
}

/// Whose copy is updated.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    /// An answer that is still blank is replaced.
    Student,
    /// No answer's file changes, since students have their own commits on those.
    Repository,
}

/// What an update has done. Exercises go by their folders.
#[derive(Default)]
pub struct Changes {
    /// The exercises that were not there.
    pub added: Vec<String>,
    /// Those whose blank answer was replaced.
    pub renewed: Vec<String>,
    /// Those whose task has changed, and whose answer is left as it is.
    pub changed: Vec<String>,
    /// Those that are no longer set. Their answers stay where they are.
    pub dropped: Vec<String>,
    /// How many other files were written or removed.
    pub others: usize,
    /// Each file that someone may have changed, and where its copy is.
    pub kept: Vec<(String, String)>,
}

impl Handout {
    /// A handout that has just been drafted in `folder`, where it is given its inventory.
    pub fn drafted(folder: &Path) -> Result<Self> {
        let files = source::in_folder(folder)?;
        let mut inventory = Inventory::of(&files);
        inventory.made = UNIX_EPOCH.elapsed()?.as_secs();
        inventory.write(&folder.join(INVENTORY))?;
        Ok(Handout { files, inventory })
    }

    /// The handout in a folder or a zip.
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let (files, inventory) = source::read(path)?;
        Ok(Handout { files, inventory })
    }

    /// Whether `root` holds a handout, of this release or an earlier one.
    pub fn is_at(root: &Path) -> bool {
        root.join(MANIFEST).exists()
            && (root.join(INVENTORY).exists() || !root.join(Origin::Solutions.folder()).exists())
    }

    /// Updates the copy at `root`. A file that is not as some handout had it is never destroyed.
    pub fn write_into(&self, root: &Path, owner: Owner) -> Result<Changes> {
        let recorded = Inventory::at(&root.join(INVENTORY))?;
        let old = recorded.clone().map_or_else(|| guessed(root), Ok)?;
        ensure!(
            owner == Owner::Repository || old.made <= self.inventory.made,
            "that handout is older than the one that you have, so nothing was changed."
        );
        let mut new = self.inventory.after(&old);
        let mut changes = self.renew_answers(root, &new, &new.tasks_changed_from(&old), owner)?;
        changes.dropped = old.exercises_beyond(&new);
        if owner == Owner::Repository {
            new.changed
                .extend(old.changed.iter().chain(&changes.changed).cloned());
        }

        let is_ours = |path: &&String| exercise_of(path).is_none();
        let gone = old
            .files
            .keys()
            .filter(is_ours)
            .filter(|it| !self.inventory.files.contains_key(*it) && !is_package(it));
        let gone = gone.map(|path| (path, None));
        let written = self
            .files
            .iter()
            .filter(|it| is_ours(&it.0))
            .map(|(path, it)| (path, Some(it)));
        for (path, contents) in gone.chain(written) {
            let (file, present) = (root.join(path), files::read_if_there(&root.join(path))?);
            if present.as_deref().map(checksum) == contents.map(|it| checksum(it)) {
                continue;
            } else if let Some(present) = present
                .filter(|it| recorded.is_none() || old.files.get(path) != Some(&checksum(it)))
            {
                let name = PathBuf::from(path.replace('/', "-"));
                changes
                    .kept
                    .push((path.clone(), backups::save(root, &name, &present)?));
            }
            match contents {
                Some(contents) => files::write(&file, contents)?,
                None => fs::remove_file(&file).or_explain("remove", &file)?,
            }
            changes.others += 1;
        }
        new.write(&root.join(INVENTORY))?;
        Ok(changes)
    }

    /// Does for the answers at `root` what a `git pull` has left undone.
    pub fn after_a_pull(root: &Path) -> Result<Changes> {
        ensure!(
            root.join(INVENTORY).exists(),
            "give the folder or the zip of the newer handout, as in `update ../handout.zip`."
        );
        let own = Handout::read(root)?;
        let (new, last) = (&own.inventory, root.join(backups::FOLDER).join(LAST_PULL));
        let old = Inventory::at(&last)?;
        let changed = old
            .as_ref()
            .map_or_else(|| new.changed.clone(), |it| new.tasks_changed_from(it));
        let mut changes = own.renew_answers(root, new, &changed, Owner::Student)?;
        if let Some(old) = old {
            (changes.added, changes.dropped) =
                (new.exercises_beyond(&old), old.exercises_beyond(new));
        }
        new.write(&last)?;
        Ok(changes)
    }

    /// Adds the answers that are missing, and replaces those that are blank. They come from the
    /// skeletons, since a repository's own stay as they were first handed out.
    fn renew_answers(
        &self,
        root: &Path,
        known: &Inventory,
        changed: &BTreeSet<String>,
        owner: Owner,
    ) -> Result<Changes> {
        let mut exercises: BTreeMap<&str, Vec<(String, &Vec<u8>)>> = BTreeMap::new();
        for (path, contents) in &self.files {
            if let Some((folder, answer)) = start_of(path) {
                exercises
                    .entry(folder)
                    .or_default()
                    .push((answer, contents));
            }
        }
        let mut changes = Changes::default();
        for (folder, starts) in exercises {
            let present = starts
                .iter()
                .map(|(path, _)| files::read_if_there(&root.join(path)));
            let present: Vec<Option<Vec<u8>>> = present.collect::<Result<_>>()?;
            let pairs = || starts.iter().zip(&present);
            let is_blank = pairs()
                .all(|((path, _), it)| it.as_ref().is_none_or(|it| known.is_start(path, it)));
            let may_replace = is_blank && owner == Owner::Student;
            let mut has_written = false;
            for ((path, start), present) in pairs() {
                if present
                    .as_ref()
                    .is_none_or(|it| may_replace && checksum(it) != checksum(start))
                {
                    files::write(&root.join(path), start)?;
                    has_written = true;
                }
            }
            match (present.iter().all(Option::is_none), may_replace) {
                (true, _) => changes.added.push(folder.to_owned()),
                (false, true) if has_written => changes.renewed.push(folder.to_owned()),
                (false, false) if changed.contains(folder) => {
                    changes.changed.push(folder.to_owned())
                }
                _ => {}
            }
        }
        Ok(changes)
    }
}

/// The Cargo.toml of an exercise stays as long as its answer does.
fn is_package(path: &str) -> bool {
    matches!(
        Vec::from_iter(path.split('/'))[..],
        ["exercises", _, "Cargo.toml"]
    )
}

/// For a copy from before there were inventories. Any other file that it has may be someone's own.
fn guessed(root: &Path) -> Result<Inventory> {
    let mut files = BTreeMap::new();
    for path in EXACT.iter().flat_map(|it| files::under(root, it)) {
        let path = path?;
        files.extend(files::read_if_there(&root.join(&path))?.map(|it| (path, it)));
    }
    Ok(Inventory::of(&files))
}
