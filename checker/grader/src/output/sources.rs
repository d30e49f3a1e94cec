//! The students' code as compare50, JPlag and MOSS read it: a flat folder for each student, with
//! no spaces in any name.

use std::collections::HashSet;

use anyhow::Result;
use checker::{Origin, Status, Workbook};

use super::folder::OutputFolder;
use super::names::Taken;
use crate::intake::{Class, Provenance};
use crate::marking::Student;

pub(crate) const FOLDER: &str = "sources";
/// What every student was given, which those tools can leave out.
pub(crate) const SKELETONS: &str = "skeletons";

/// Writes each file that was judged. They are read again, since a listing may be cut short.
pub(crate) fn write(
    out: &mut OutputFolder,
    class: &Class,
    students: &[Student],
    workbook: &Workbook,
) -> Result<()> {
    let mut folders = Taken::default();
    let is_senders =
        |it: &&Student| it.submission.source == Provenance::Download && !it.attempts.is_empty();
    for student in students.iter().filter(is_senders) {
        let label = student.submission.to_string();
        let words: Vec<_> = label
            .split(|c: char| !c.is_alphanumeric())
            .filter(|it| !it.is_empty())
            .collect();
        let folder = folders.unused(&words.join("_"), "");
        let upload = class.read(student.submission)?;
        let (mut files, mut seen) = (Taken::default(), HashSet::new());
        let begun = student
            .attempts
            .iter()
            .filter(|it| it.exercise.is_code() && it.verdict.status != Status::NotStarted);
        for attempt in begun {
            let paths = attempt.listings.iter().map(|listing| &listing.path);
            for text in paths
                .filter(|path| seen.insert(*path))
                .filter_map(|path| upload.rust.get(path))
            {
                let name = files.unused(attempt.exercise.name(), ".rs");
                out.write(&format!("{FOLDER}/{folder}/{name}"), text)?;
            }
        }
    }
    for exercise in &workbook.exercises {
        if let Some(text) = workbook.sources(exercise, Origin::Skeletons)?.root_text() {
            out.write(&format!("{SKELETONS}/{}.rs", exercise.name()), text)?;
        }
    }
    Ok(())
}
