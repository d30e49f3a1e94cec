//! Reading zip files that anyone may have made. No entry is ever written out under its own name.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use zip::result::ZipResult;
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use super::limits::{MIB, ZIP_INDEX};

/// An open zip file.
pub(crate) struct Archive(ZipArchive<Rationed>);

/// What a zip says about one of its entries.
#[derive(Clone)]
pub(crate) struct ZipEntry {
    /// The position in the zip.
    pub(crate) index: usize,
    /// The path, with `/` between its parts.
    pub(crate) path: String,
    /// What it is.
    pub(crate) kind: EntryKind,
    /// The size that it claims to unpack to.
    pub(crate) size: u64,
}

/// What an entry is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EntryKind {
    /// An ordinary file.
    File,
    /// A file that is compressed by a method other than Deflate.
    OddlyCompressed,
    /// A folder.
    Folder,
    /// A symbolic link.
    Link,
    /// Anything whose path is absolute or has a `..` in it.
    Escaping,
}

impl Archive {
    /// Reads the table of contents, giving up if it is larger than [`ZIP_INDEX`].
    pub(crate) fn open(file: File) -> ZipResult<Self> {
        let ration = Arc::new(AtomicU64::new(ZIP_INDEX));
        let archive = ZipArchive::new(Rationed {
            file: BufReader::new(file),
            ration: Arc::clone(&ration),
        })?;
        ration.store(u64::MAX, Ordering::Relaxed);
        Ok(Self(archive))
    }

    /// The entries, in the zip's order.
    pub(crate) fn entries(&self) -> ZipResult<Vec<ZipEntry>> {
        (0..self.0.len()).map(|index| self.entry(index)).collect()
    }

    /// Whether some entry is hidden by another of the same name.
    pub(crate) fn has_duplicate_names(&self) -> bool {
        self.0.has_duplicate_names()
    }

    fn entry(&self, index: usize) -> ZipResult<ZipEntry> {
        let entry = self.0.by_index_data(index)?;
        // macOS writes UTF-8 without saying so, and some Windows tools write backslashes.
        let name = match str::from_utf8(entry.name_raw()) {
            Ok(name) => name.replace('\\', "/"),
            Err(_) => entry.name()?.replace('\\', "/"),
        };
        let parts: Vec<_> = name
            .split('/')
            .filter(|part| !matches!(*part, "" | "."))
            .collect();
        let absolute = name.starts_with('/') || name.get(1..3) == Some(":/");
        let kind = if parts.contains(&"..") || (absolute && !parts.is_empty()) {
            EntryKind::Escaping
        } else if entry.is_symlink() {
            EntryKind::Link
        } else if name.ends_with('/') {
            EntryKind::Folder
        } else if entry.encrypted() || SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression())
        {
            EntryKind::File
        } else {
            EntryKind::OddlyCompressed
        };
        Ok(ZipEntry {
            index,
            path: parts.join("/"),
            kind,
            size: entry.size(),
        })
    }

    /// The contents of the entry at `index`, which may run on past the size that it claims.
    pub(crate) fn read(&mut self, index: usize) -> ZipResult<impl Read> {
        self.0.by_index(index)
    }
}

/// A file of which only so many bytes may be read.
struct Rationed {
    file: BufReader<File>,
    ration: Arc<AtomicU64>,
}

impl Read for Rationed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        self.ration
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| {
                left.checked_sub(count as u64)
            })
            .map_err(|_| {
                io::Error::other(format!(
                    "no table of contents of at most {} MiB was found",
                    ZIP_INDEX / MIB
                ))
            })?;
        Ok(count)
    }
}

impl Seek for Rationed {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.file.stream_position()
    }
}
