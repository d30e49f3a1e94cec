//! The folder where built libraries and verdicts are kept between runs.
//!
//! Every entry is named after a fingerprint of all that it was made from, and carries a checksum.
//! So an entry is either right or ignored, and the folder can be deleted at any time.

use std::fs::{self, File};
use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Error, Result, anyhow};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;

use crate::system::files::OrExplain;

/// Entries that are older than this are deleted whenever a library is built.
const KEEP_FOR: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// A hash of `value`.
pub(crate) fn fingerprint(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A fingerprint that matches no other.
pub(crate) fn unique() -> u64 {
    RandomState::new().hash_one((std::process::id(), SystemTime::now()))
}

/// The cache folder.
#[derive(Debug)]
pub(crate) struct Cache(PathBuf);

/// A folder of built libraries in the cache.
#[derive(Clone, Debug)]
pub(crate) struct Library {
    pub(crate) folder: PathBuf,
    pub(crate) checksum: u64,
}

impl Cache {
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        let folder = std::path::absolute(folder).or_explain("find", folder)?;
        if folder.is_file() {
            clear(&folder);
        }
        fs::create_dir_all(&folder)
            .or_explain("create", &folder)
            .map_err(unwritable)?;
        Ok(Cache(folder))
    }

    /// A folder of one's own, which is deleted when it is dropped.
    pub(crate) fn scratch(&self) -> Result<TempDir> {
        let scratch = TempDir::with_prefix_in("scratch-", &self.0);
        scratch.or_explain("write to", &self.0).map_err(unwritable)
    }

    /// The value that was last remembered as `name`, if it was for this `key` and is whole.
    pub(crate) fn recall<T: DeserializeOwned>(&self, name: &str, key: u64) -> Option<T> {
        let text = fs::read_to_string(self.0.join(name)).ok()?;
        let (checksum, json) = text.split_once('\n')?;
        (checksum.parse() == Ok(fingerprint(&(key, json))))
            .then(|| serde_json::from_str(json).ok())?
    }

    /// A failure costs only time later, and a torn write fails its checksum, so none is reported.
    pub(crate) fn remember(&self, name: &str, key: u64, value: &impl Serialize) {
        if let Ok(json) = serde_json::to_string(value) {
            let path = self.0.join(name);
            // Replacing a file's contents makes some file systems wait for the disk.
            clear(&path);
            let _ = fs::write(path, format!("{}\n{json}", fingerprint(&(key, &json))));
        }
    }

    /// The library for `key`, which consists of `crates`. If it is missing or damaged, `build`
    /// compiles them in the scratch folder that it is given, or says why it cannot.
    pub(crate) fn library<Why>(
        &self,
        key: u64,
        crates: &[&str],
        build: impl FnOnce(&TempDir) -> Result<Result<(), Why>>,
    ) -> Result<Result<Library, Why>> {
        let folder = self.entry("library", key);
        if let Some(library) = intact(&folder, crates) {
            return Ok(Ok(library));
        }
        // A second checker waits here, and then finds the first one's work.
        let lock = File::create(self.entry("lock", key));
        let _held = lock.and_then(|file| file.lock().map(|()| file));
        if let Some(library) = intact(&folder, crates) {
            return Ok(Ok(library));
        }

        self.prune();
        let scratch = self.scratch()?;
        if let Err(why) = build(&scratch)? {
            return Ok(Err(why));
        }
        clear(&folder);
        fs::create_dir_all(&folder).or_explain("create", &folder)?;
        for name in crates {
            let path = rlib(&folder, name);
            fs::rename(rlib(scratch.path(), name), &path).or_explain("create", &path)?;
        }
        let checksum = checksum(&folder, crates).unwrap_or_default();
        let path = folder.join("checksum");
        fs::write(&path, checksum.to_string()).or_explain("write", &path)?;
        Ok(Ok(Library { folder, checksum }))
    }

    fn entry(&self, sort: &str, key: u64) -> PathBuf {
        self.0.join(format!("{sort}-{key:016x}"))
    }

    fn prune(&self) {
        for entry in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            let path = entry.path();
            let last_used = fs::metadata(path.join("checksum")).or_else(|_| entry.metadata());
            let last_used = last_used.and_then(|about| about.modified());
            if last_used.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > KEEP_FOR)) {
                clear(&path);
            }
        }
    }
}

/// Copies the crate `name` into the folder `to`, if the cache in `from` has it whole under `key`.
pub(super) fn copy_library(from: &Path, key: u64, name: &str, to: &Path) -> bool {
    let library = intact(&Cache(from.to_owned()).entry("library", key), &[name]);
    library.is_some_and(|it| fs::copy(rlib(&it.folder, name), rlib(to, name)).is_ok())
}

/// The file in `folder` that the crate `name` is compiled to.
pub(super) fn rlib(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("lib{name}.rlib"))
}

fn intact(folder: &Path, crates: &[&str]) -> Option<Library> {
    let path = folder.join("checksum");
    let recorded = fs::read_to_string(&path).ok()?;
    let checksum = checksum(folder, crates).filter(|sum| recorded.parse() == Ok(*sum))?;
    // Marks the library as in use, so that it is not pruned.
    let file = File::options().append(true).open(path);
    let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
    let folder = folder.to_owned();
    Some(Library { folder, checksum })
}

/// A [`fingerprint`] of a whole library would take a twentieth of a check, in an unoptimised build.
/// So the bytes are first folded, sixteen at a time, in a way that any one change disturbs.
fn checksum(folder: &Path, crates: &[&str]) -> Option<u64> {
    let mut folded = Vec::new();
    for name in crates {
        let bytes = fs::read(rlib(folder, name)).ok()?;
        let (words, rest) = bytes.as_chunks();
        let mut sum = bytes.len() as u128;
        for &word in words {
            sum = (sum ^ u128::from_le_bytes(word))
                .wrapping_mul(0x9E37_79B9_7F4A_7C15)
                .rotate_left(29);
        }
        folded.push((sum, rest.to_vec()));
    }
    Some(fingerprint(&folded))
}

fn clear(path: &Path) {
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}

fn unwritable(error: Error) -> Error {
    anyhow!("{error}\nSet CARGO_TARGET_DIR to a folder that you can write to.")
}
