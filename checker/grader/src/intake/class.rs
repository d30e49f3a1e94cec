//! Who handed in what: a folder or zip of submissions.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};

use super::archive::Archive;
use super::naming::{CanvasName, MoodleName};
use super::paths::{is_clutter, name_of};
use super::sorting::sort_by_student;
use super::submission::{CourseSite, Location, Portion, Provenance, Submission};
use super::upload::Upload;

/// All the submissions. Their contents are read one student at a time, by [`Class::read`].
pub(crate) struct Class {
    /// One for each student or group, in the order of their names.
    pub(crate) submissions: Vec<Submission>,
    download: Option<Mutex<Archive>>,
}

impl Class {
    /// Lists the submissions in a folder or zip, passing over the paths in `leave_out`.
    /// `enrolled` says whether the gradebook knows an id.
    pub(crate) fn open(
        path: &Path,
        leave_out: &[&Path],
        enrolled: impl Fn(&str) -> bool,
    ) -> Result<Self> {
        let advice = || {
            format!(
                "cannot read the submissions in {}; give a folder of submissions, or the zip \
                 from Canvas or Moodle",
                path.display()
            )
        };
        let (parts, download) = if path.is_dir() {
            (list_folder(path, leave_out).with_context(advice)?, None)
        } else {
            let archive =
                Archive::open(File::open(path).with_context(advice)?).with_context(advice)?;
            (
                list_zip(&archive).with_context(advice)?,
                Some(Mutex::new(archive)),
            )
        };
        ensure!(
            !parts.is_empty(),
            "{} holds no submissions; it needs a folder or zip for each student",
            path.display()
        );
        ensure!(
            !parts
                .iter()
                .any(|part| belongs_to_a_project(part.split().0)),
            "{} looks like one student's work, not a class; put it in a folder of its own, and \
             give that folder",
            path.display()
        );
        Ok(Self {
            submissions: sort_by_student(parts, &enrolled),
            download,
        })
    }

    /// A class of one, whose files are in `folder`.
    pub(crate) fn of_one(name: &str, folder: &Path) -> Self {
        let parts = vec![Portion {
            path: String::new(),
            place: Location::Disk(folder.to_owned()),
        }];
        let only = Submission {
            id: name.to_owned(),
            name: name.to_owned(),
            late: false,
            site: CourseSite::Plain,
            source: Provenance::Download,
            group: None,
            enrolled_as: None,
            login: None,
            entries: BTreeSet::new(),
            parts,
        };
        Self {
            submissions: vec![only],
            download: None,
        }
    }

    /// Gathers the files of one submission.
    pub(crate) fn read(&self, submission: &Submission) -> Result<Upload> {
        let mut upload = Upload::default();
        for Portion { path, place } in &submission.parts {
            match place {
                Location::Disk(place) => upload.add_from_disk(path, place)?,
                Location::Download(entry) => {
                    let download = self.download.as_ref().context("the download is not open")?;
                    let mut archive = download.lock().unwrap_or_else(PoisonError::into_inner);
                    upload.add_from_zip(path, &mut archive, entry, 0)?;
                }
            }
        }
        Ok(upload)
    }
}

fn list_folder(folder: &Path, leave_out: &[&Path]) -> Result<Vec<Portion>> {
    let leave_out: Vec<_> = leave_out
        .iter()
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    let mut parts = Vec::new();
    for entry in fs::read_dir(folder.canonicalize()?)? {
        let entry = entry?;
        let path = name_of(&entry.file_name());
        if !is_stray(&path) && !leave_out.contains(&entry.path()) {
            parts.push(Portion {
                path,
                place: Location::Disk(entry.path()),
            });
        }
    }
    Ok(parts)
}

fn list_zip(archive: &Archive) -> Result<Vec<Portion>> {
    let mut parts: Vec<_> = archive
        .entries()?
        .into_iter()
        .map(|entry| Portion {
            path: entry.path.clone(),
            place: Location::Download(entry),
        })
        .collect();
    loop {
        parts.retain(|part| !is_stray(part.split().0));
        if !has_wrapper(&parts) {
            return Ok(parts);
        }
        for part in &mut parts {
            part.path = part.split().1.to_owned();
        }
    }
}

/// Whether a name at the top of the download cannot be a student's.
fn is_stray(name: &str) -> bool {
    // A student may be called `target`, and `..` is a problem to report.
    name.is_empty() || (is_clutter(name) && !matches!(name, "target" | ".."))
}

/// Whether everything lies in one folder that holds a class, and is not a class of one.
fn has_wrapper(parts: &[Portion]) -> bool {
    let Some((top, _)) = parts.first().map(Portion::split) else {
        return false;
    };
    let mut inside: Vec<_> = parts
        .iter()
        .filter_map(|part| part.split().1.split('/').next())
        .filter(|name| !is_stray(name))
        .collect();
    inside.dedup();
    let is_work = |name: &&str| belongs_to_a_project(name) || name.ends_with(".rs");
    let from_a_site = |name: &&str| {
        MoodleName::parse(name).is_some() || CanvasName::parse(name, |_| false).is_some()
    };
    parts.iter().all(|part| part.split().0 == top)
        && MoodleName::parse(top).is_none()
        && (inside.iter().any(from_a_site) || (inside.len() > 1 && !inside.iter().any(is_work)))
}

fn belongs_to_a_project(name: &str) -> bool {
    matches!(
        name,
        "Cargo.toml" | "exercises" | "src" | checker::RECEIPT_FILE
    )
}
