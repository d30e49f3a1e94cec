//! Gathers the Rust files of one submission from its folders and zips, within the limits.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow};
use checker::files::OrExplain;
use checker::text::decode;
use checker::{Cover, Receipt};
use walkdir::{DirEntry, WalkDir};

use super::archive::{Archive, EntryKind, ZipEntry};
use super::attachment::Attachment;
use super::content::Content;
use super::limits::{
    ENTRIES, MIB, NESTING, SOURCE_FILE, SOURCE_FILES, SOURCE_PATH, SOURCES, UNPACKED,
};
use super::paths::{is_clutter, is_machine_made, join, name_of};

/// What a student sent, as far as grading cares.
///
/// Whatever is wrong with the submission ends up in `problems`. The methods return `Err` only
/// for a fault of the grader's own machine.
#[derive(Default)]
pub(crate) struct Upload {
    /// The text of each Rust file, by path. A zip counts as a folder.
    pub(crate) rust: BTreeMap<String, String>,
    /// What `checker submit` said of each zip that it made.
    pub(crate) receipts: Vec<Receipt>,
    /// The assignments that those zips were packed for.
    pub(crate) assignments: Vec<String>,
    /// Whatever could not be read, or should not be.
    pub(crate) problems: Vec<String>,
    /// The other files, and the Rust files among the clutter.
    pub(super) attachments: BTreeMap<String, Attachment>,
    attachment_bytes: u64,
    entries: usize,
    unpacked: u64,
    source_bytes: u64,
}

impl Upload {
    /// Adds a file or folder on disk, to be known as `path`.
    pub(crate) fn add_from_disk(&mut self, path: &str, place: &Path) -> Result<()> {
        let known_as = |entry: &DirEntry| {
            let names = entry.path().iter().skip(place.iter().count());
            names.fold(path.to_owned(), |folder, name| {
                join(&folder, &name_of(name))
            })
        };
        let walk = WalkDir::new(place).follow_root_links(false);
        let entries = walk.sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| !is_machine_made(&known_as(entry))) {
            let entry = entry.map_err(unreadable)?;
            let path = known_as(&entry);
            if !self.count_entries(1, &path) {
                break;
            }
            self.add_disk_entry(&path, &entry)?;
        }
        Ok(())
    }

    /// Adds an entry of a zip, to be known as `path`. `depth` counts the student's zips round it.
    pub(crate) fn add_from_zip(
        &mut self,
        path: &str,
        archive: &mut Archive,
        entry: &ZipEntry,
        depth: usize,
    ) -> Result<()> {
        match entry.kind {
            EntryKind::Escaping => self.problem(format!(
                "The path {} leads out of its zip, so it was not read.",
                entry.path
            )),
            EntryKind::File | EntryKind::OddlyCompressed if Content::of(path) == Content::Other => {
                self.add_other(path, entry.size, archive.read(entry.index).ok());
            }
            _ if is_clutter(path) => {}
            EntryKind::Folder => {}
            EntryKind::Link => self.refuse_link(path),
            EntryKind::OddlyCompressed => self.problem(format!(
                "{path} is compressed by a method that the grader cannot read, such as bzip2 \
                 or LZMA. Ask for it again, as an ordinary zip (Deflate)."
            )),
            EntryKind::File => match archive.read(entry.index) {
                Ok(contents) => self.add_file(path, contents, depth)?,
                Err(error) => self.refuse_damaged(path, error),
            },
        }
        Ok(())
    }

    fn add_disk_entry(&mut self, path: &str, entry: &DirEntry) -> Result<()> {
        let place = entry.path();
        let open = || File::open(place).or_explain("read", place);
        match Content::of(path) {
            _ if entry.file_type().is_dir() => {}
            _ if !entry.file_type().is_file() && is_clutter(path) => {}
            _ if !entry.file_type().is_file() => self.refuse_link(path),
            Content::Clutter => {}
            Content::Other => {
                let size = entry.metadata().map_or(0, |about| about.len());
                self.add_other(path, size, open().ok());
            }
            Content::Zip => self.add_zip(path, open()?, 1)?,
            Content::Rust | Content::Manifest => self.add_file(path, open()?, 0)?,
        }
        Ok(())
    }

    fn add_file(&mut self, path: &str, contents: impl Read, depth: usize) -> Result<()> {
        match Content::of(path) {
            Content::Rust if path.len() > SOURCE_PATH => {
                self.problem(format!(
                    "A Rust file was not read: its path is longer than {SOURCE_PATH} bytes."
                ));
            }
            Content::Rust if self.rust.len() >= SOURCE_FILES => {
                self.problem(format!(
                    "Some Rust files were not read: there are more than {SOURCE_FILES}."
                ));
            }
            Content::Rust => {
                if let Some(text) = self.read_text(path, contents) {
                    self.add_rust(path, text);
                }
            }
            Content::Manifest => match self.read_text(path, contents).map(|it| Cover::read(&it)) {
                Some(Ok(cover)) => {
                    self.receipts.extend(cover.receipt);
                    self.assignments.extend(cover.assignment);
                }
                Some(Err(why)) => self.problem(format!("{path}: {why}")),
                None => {}
            },
            Content::Zip if depth >= NESTING => {
                self.problem(format!(
                    "{path} was not opened: zips may lie at most {NESTING} deep."
                ));
            }
            Content::Zip => {
                if let Some(file) = self.spool(path, contents)? {
                    self.add_zip(path, file, depth + 1)?;
                }
            }
            Content::Other | Content::Clutter => {}
        }
        Ok(())
    }

    fn add_other(&mut self, path: &str, size: u64, contents: Option<impl Read>) {
        let attachment = Attachment::read(path, size, contents, &mut self.attachment_bytes);
        self.attachments.insert(path.to_owned(), attachment);
    }

    /// Keeps both files when two arrive under one name, as they may from a folder and a zip.
    fn add_rust(&mut self, path: &str, text: String) {
        if text.contains('\0') {
            self.problem(format!(
                "{path} holds NUL bytes, as UTF-16 with no byte order mark does. Save it as UTF-8."
            ));
        }
        let mut path = path.to_owned();
        while self.rust.get(&path).is_some_and(|other| *other != text) {
            path.push_str(" (again)");
        }
        self.rust.insert(path, text);
    }

    fn add_zip(&mut self, path: &str, file: File, depth: usize) -> Result<()> {
        let opened = Archive::open(file).and_then(|archive| Ok((archive.entries()?, archive)));
        let (entries, mut archive) = match opened {
            Ok(opened) => opened,
            Err(error) => {
                self.refuse_damaged(path, error);
                return Ok(());
            }
        };
        if archive.has_duplicate_names() {
            self.problem(format!(
                "{path} holds two files under one name, and only one of them was read."
            ));
        }
        let claimed = entries
            .iter()
            .fold(0, |sum, entry| entry.size.saturating_add(sum));
        if self.count_entries(entries.len(), path) && self.count_unpacked(claimed, path) {
            for entry in &entries {
                self.add_from_zip(&join(path, &entry.path), &mut archive, entry, depth)?;
            }
        }
        Ok(())
    }

    /// Copies an inner zip to a nameless temporary file, since a zip is read from its end.
    fn spool(&mut self, path: &str, mut contents: impl Read) -> Result<Option<File>> {
        let no_room = "cannot unpack a zip into the temporary folder";
        let mut file = tempfile::tempfile().context(no_room)?;
        let mut buffer = vec![0; 1 << 16];
        loop {
            match contents.read(&mut buffer) {
                Ok(0) => return Ok(Some(file)),
                Ok(count) if self.count_unpacked(count as u64, path) => {
                    file.write_all(&buffer[..count]).context(no_room)?
                }
                Ok(_) => return Ok(None),
                Err(error) => {
                    self.refuse_damaged(path, error);
                    return Ok(None);
                }
            }
        }
    }

    fn read_text(&mut self, path: &str, contents: impl Read) -> Option<String> {
        if self.source_bytes > SOURCES {
            return None;
        }
        let mut bytes = Vec::new();
        let outcome = contents.take(SOURCE_FILE + 1).read_to_end(&mut bytes);
        self.source_bytes += bytes.len() as u64;
        match outcome {
            _ if self.source_bytes > SOURCES => {
                self.problem(format!(
                    "Reading stopped at {path}: the Rust files come to more than {} MiB.",
                    SOURCES / MIB
                ));
            }
            Ok(size) if size as u64 > SOURCE_FILE => {
                self.problem(format!(
                    "{path} was not read: it is larger than {} MiB.",
                    SOURCE_FILE / MIB
                ));
            }
            Ok(_) => return Some(decode(&bytes)),
            Err(error) => self.refuse_damaged(path, error),
        }
        None
    }

    fn count_entries(&mut self, count: usize, path: &str) -> bool {
        let was_within = self.entries <= ENTRIES;
        self.entries += count;
        if was_within && self.entries > ENTRIES {
            self.problem(format!(
                "Reading stopped at {path}: the submission has more than {ENTRIES} files."
            ));
        }
        self.entries <= ENTRIES
    }

    fn count_unpacked(&mut self, bytes: u64, path: &str) -> bool {
        let was_within = self.unpacked <= UNPACKED;
        self.unpacked = self.unpacked.saturating_add(bytes);
        if was_within && self.unpacked > UNPACKED {
            self.problem(format!(
                "Reading stopped at {path}: the submission unpacks to more than {} MiB.",
                UNPACKED / MIB
            ));
        }
        self.unpacked <= UNPACKED
    }

    fn refuse_link(&mut self, path: &str) {
        let what = if path.is_empty() {
            "The submission"
        } else {
            path
        };
        self.problem(format!(
            "{what} is a link or a special file, so it was not read."
        ));
    }

    fn refuse_damaged(&mut self, path: &str, error: impl std::fmt::Display) {
        self.problem(format!(
            "{path} could not be read ({error}). Ask for it again, as a zip with no password."
        ));
    }

    /// Records the first few problems: one is enough to send the submission to review.
    fn problem(&mut self, text: String) {
        if self.problems.len() < 10 && !self.problems.contains(&text) {
            self.problems.push(text);
        }
    }
}

fn unreadable(fault: walkdir::Error) -> Error {
    match fault.path().zip(fault.io_error()) {
        Some((path, cause)) => anyhow!("cannot read {}: {cause}", path.display()),
        None => fault.into(),
    }
}
