//! What a results folder remembers from run to run, so that no mark changes in silence.
//!
//! A run saves it twice. What it is about to enter, and which work each override is for, go in
//! before any result is written. The marks go in last, so a run that stops midway leaves its
//! changes for the next one to list.

mod earlier_results;
mod record;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io, ptr};

use anyhow::{Context, Result, ensure};
use checker::workbook::Exercise;
use serde::{Deserialize, Serialize};

use crate::intake::{Source, Submission};
use crate::marking::Student;
use crate::marking::overrides::Override;
use crate::marking::points::Points;
use record::Record;

/// Its file in the results folder.
pub(crate) const FILE: &str = "history.json";

const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct History {
    version: u32,
    /// The students of the last run that finished.
    students: Vec<Record>,
    /// For each override that was ever seen, the digest of the work that it was given for.
    overrides: BTreeMap<String, String>,
    /// Every mark that the grader has put in a gradebook, by the column and then the row's id.
    entered: BTreeMap<String, BTreeMap<String, BTreeSet<Points>>>,
    /// The same from before there was a history, by the submission's id.
    entered_before: BTreeMap<String, Points>,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl History {
    /// Reads the history of the results in `folder`. It is empty if there are none.
    pub(crate) fn of(folder: &Path) -> Result<Self> {
        if let Some(history) = read(&folder.join(FILE))? {
            return Ok(history);
        }
        let results = read::<earlier_results::Results>(&folder.join("results.json"))?;
        let students = results.map(|it| it.into_records()).unwrap_or_default();
        let had_gradebook = folder.join("gradebook.csv").exists();
        let entered = students
            .iter()
            .filter(|_| had_gradebook)
            .filter_map(Record::settled);
        Ok(Self {
            version: VERSION,
            entered_before: entered.collect(),
            students,
            ..Self::default()
        })
    }

    pub(crate) fn to_json(&self) -> Result<Vec<u8>> {
        Ok(serde_json::to_vec(self)?)
    }

    /// Those who had handed in at the last run, and have nothing among `submissions`.
    pub(crate) fn missing_from(&self, submissions: &[Submission]) -> Vec<&str> {
        let sent = submissions
            .iter()
            .filter(|it| it.source == Source::Download);
        let gone = self.without(sent).filter(|record| record.handed_in);
        gone.map(|record| record.label.as_str()).collect()
    }

    /// Puts those of a student's overrides in force that were given for this work. A new one is
    /// for the work of the last run, since that is what the instructor has seen.
    pub(crate) fn apply(&mut self, student: &mut Student, overrides: Vec<Override>) {
        for rule in overrides {
            let exercise = rule.exercise.as_deref();
            let present = student.edition.of(exercise);
            let record = self.record(student.submission);
            let seen = record
                .map_or(present, |it| it.work(exercise, student))
                .to_owned();
            if self.overrides.entry(rule.identity()).or_insert(seen) == present {
                student.follow(rule);
            } else {
                student.set_aside(&rule);
            }
        }
    }

    /// Whether the grader itself put `mark` in this cell, which is for `submission`.
    pub(crate) fn has_entered(
        &self,
        column: &str,
        row: &str,
        submission: &Submission,
        mark: Points,
    ) -> bool {
        let marks = self.entered.get(column).and_then(|rows| rows.get(row));
        marks.is_some_and(|marks| marks.contains(&mark))
            || self.entered_before.get(&submission.id) == Some(&mark)
    }

    pub(crate) fn note_entered(&mut self, column: &str, row: &str, mark: Points) {
        let rows = self.entered.entry(column.to_owned()).or_default();
        rows.entry(row.to_owned()).or_default().insert(mark);
    }

    /// A line for each student whose marks are not those of the last run, if there was one.
    pub(crate) fn changes(&self, class: &[Student], exercises: &[Exercise]) -> Option<Vec<String>> {
        let present = class.iter().filter_map(|student| {
            record::change(
                self.record(student.submission),
                Some(&Record::of(student, exercises)),
            )
        });
        let gone = self.without(class.iter().map(|student| student.submission));
        let gone = gone.filter_map(|record| record::change(Some(record), None));
        (!self.students.is_empty()).then(|| present.chain(gone).collect())
    }

    /// Makes this the last run.
    pub(crate) fn finish(&mut self, class: &[Student], exercises: &[Exercise]) {
        self.students = class.iter().map(|it| Record::of(it, exercises)).collect();
    }

    /// The name decides only where an id is shared, since a gradebook changes how it is spelt.
    fn record(&self, submission: &Submission) -> Option<&Record> {
        let same = self.students.iter().filter(|it| it.id == submission.id);
        same.min_by_key(|it| it.label != submission.to_string())
    }

    fn without<'a>(
        &self,
        submissions: impl Iterator<Item = &'a Submission>,
    ) -> impl Iterator<Item = &Record> {
        let present: BTreeSet<_> = submissions
            .filter_map(|it| self.record(it))
            .map(ptr::from_ref)
            .collect();
        self.students
            .iter()
            .filter(move |it| !present.contains(&ptr::from_ref(it)))
    }
}

/// The contents of the JSON file at `path`, if there is one.
fn read<T: serde::de::DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    let read = || {
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            bytes => bytes?,
        };
        let Versioned { version } = serde_json::from_slice(&bytes)?;
        ensure!(
            version == VERSION,
            "it is of version {version}, which needs a newer grader"
        );
        Ok(Some(serde_json::from_slice(&bytes)?))
    };
    read().with_context(|| {
        format!(
            "cannot read {}, which says what earlier runs did; restore it, or move it away",
            path.display()
        )
    })
}
