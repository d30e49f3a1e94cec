//! What a results folder remembers from run to run, so that no mark changes in silence.
//!
//! A run saves it twice. What it is about to enter, and which work each override is for, go in
//! before any result is written. The marks go in last, so a run that stops midway leaves its
//! changes for the next one to list.

mod earlier_results;
mod record;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use checker::workbook::Exercise;
use serde::{Deserialize, Serialize};

use crate::intake::{Source, Submission};
use crate::marking::Student;
use crate::marking::overrides::Override;
use crate::marking::points::Points;
use record::{Record, Seen};

/// Its file in the results folder.
pub(crate) const FILE: &str = "history.json";

const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct History {
    version: u32,
    /// The students of the last run that finished.
    students: Vec<Record>,
    /// For each override that was ever seen, the work that it was given for.
    overrides: BTreeMap<String, Seen>,
    /// What the marks in the last gradebook were out of.
    out_of: Option<Points>,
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

    /// Puts those of a student's overrides in force that were given for this work.
    pub(crate) fn apply(&mut self, student: &mut Student, overrides: Vec<Override>) {
        for rule in overrides {
            let seen = self.seen(student, &rule);
            let present = student.edition.of(rule.exercise.as_deref());
            match self.overrides.entry(rule.identity()).or_insert(seen) {
                Seen::Work(digest) if digest == present => student.follow(rule),
                Seen::Work(_) => student.set_aside(&rule, "was given for other work"),
                Seen::OtherPoints => {
                    student.set_aside(&rule, "was given when the work earned other points")
                }
                Seen::Nothing => {
                    student.set_aside(&rule, "was given before any run had shown this work")
                }
            }
        }
    }

    /// A new override is for the work of the last run, since that is what the instructor has seen.
    fn seen(&self, student: &Student, rule: &Override) -> Seen {
        let exercise = rule.exercise.as_deref();
        // A mark that is given outright to a newcomer may be the one for handing nothing in.
        let is_blind = !self.students.is_empty()
            && student.submission.source != Source::Absentee
            && rule.adjustment.absolute().is_some();
        match self.last_record(student.submission) {
            Some(record) => record.work(exercise, student),
            None if is_blind => Seen::Nothing,
            None => Seen::Work(student.edition.of(exercise).to_owned()),
        }
    }

    /// Whether the grader itself put `mark` in this cell, which may be for a `submission`.
    pub(crate) fn has_entered(
        &self,
        column: &str,
        row: &str,
        submission: Option<&Submission>,
        mark: Points,
    ) -> bool {
        let marks = self.entered.get(column).and_then(|rows| rows.get(row));
        marks.is_some_and(|marks| marks.contains(&mark))
            || self.entered_before.get(submission.map_or(row, |it| &it.id)) == Some(&mark)
    }

    pub(crate) fn note_entered(&mut self, column: &str, row: &str, mark: Points) {
        let rows = self.entered.entry(column.to_owned()).or_default();
        rows.entry(row.to_owned()).or_default().insert(mark);
    }

    /// A line for each student whose marks are not those of the last run, if there was one.
    /// `out_of` is what the gradebook's marks are out of, if there is a gradebook.
    pub(crate) fn changes(
        &self,
        class: &[Student],
        exercises: &[Exercise],
        out_of: Option<Points>,
    ) -> Option<Vec<String>> {
        let scale = self.out_of.zip(out_of).filter(|(old, new)| old != new);
        let scale = scale.map(|(old, new)| {
            format!("Every mark for the gradebook: out of {new}, and no longer {old}")
        });
        let now: Vec<_> = class.iter().map(|it| Record::of(it, exercises)).collect();
        let present = class.iter().zip(&now);
        let present = present.filter_map(|(student, new)| {
            record::change(&new.label, self.last_record(student.submission), Some(new))
        });
        let gone = self.without(class.iter().map(|student| student.submission));
        let gone = gone.filter_map(|old| {
            let group = now.iter().find(|it| old.group.as_ref() == Some(&it.id));
            record::change(&old.label, Some(old), group)
        });
        (!self.students.is_empty()).then(|| scale.into_iter().chain(present).chain(gone).collect())
    }

    /// Makes this the last run.
    pub(crate) fn finish(
        &mut self,
        class: &[Student],
        exercises: &[Exercise],
        out_of: Option<Points>,
    ) {
        self.students = class.iter().map(|it| Record::of(it, exercises)).collect();
        self.out_of = out_of.or(self.out_of);
    }

    /// The name decides only where an id is shared, since a gradebook changes how it is spelt.
    fn position(&self, id: &str, label: &str) -> Option<usize> {
        let same = (0..self.students.len()).filter(|&at| self.students[at].id == id);
        same.min_by_key(|&at| self.students[at].label != label)
    }

    /// A student's own record, or else their group's.
    fn last_record(&self, submission: &Submission) -> Option<&Record> {
        let own = self.position(&submission.id, &submission.to_string());
        let at = own.or_else(|| self.position(submission.group.as_ref()?, ""))?;
        Some(&self.students[at])
    }

    /// The records that are of none of `submissions`.
    fn without<'a>(
        &self,
        submissions: impl Iterator<Item = &'a Submission>,
    ) -> impl Iterator<Item = &Record> {
        let present: BTreeSet<_> = submissions
            .filter_map(|it| self.position(&it.id, &it.to_string()))
            .collect();
        let gone = (0..self.students.len()).filter(move |at| !present.contains(at));
        gone.map(|at| &self.students[at])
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
