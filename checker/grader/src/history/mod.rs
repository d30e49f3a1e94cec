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
use checker::Exercise;
use serde::{Deserialize, Serialize};

use crate::digest::digest;
use crate::intake::belongings::Edition;
use crate::intake::{Provenance, Submission};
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
    /// The exercises that were required in it. The first releases did not say.
    #[serde(default)]
    required: BTreeSet<String>,
    /// The assignment that these results are for.
    #[serde(default)]
    assignment: Option<String>,
    /// For each override that was ever seen, the work that it was given for.
    overrides: BTreeMap<String, Seen>,
    /// What the marks in the last gradebook were out of.
    out_of: Option<Points>,
    /// Every mark that the grader has put in a gradebook, by the column and then the row's id.
    entered: BTreeMap<String, BTreeMap<String, BTreeSet<Points>>>,
    /// The same from before there was a history, by the submission's id.
    entered_before: BTreeMap<String, Points>,
    /// A digest of the work of Canvas's groups, as the last run showed it.
    #[serde(skip)]
    groups_shown: String,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl History {
    /// Reads the history of the results in `folder`. It is empty if there are none.
    pub(crate) fn of(folder: &Path) -> Result<Self> {
        let read_results = || read::<earlier_results::OldResults>(&folder.join("results.json"));
        if let Some(mut history) = read::<Self>(&folder.join(FILE))? {
            if history.required.is_empty() && !history.students.is_empty() {
                history.required = read_results()?
                    .iter()
                    .flat_map(|it| it.required())
                    .collect();
            }
            return Ok(history);
        }
        let results = read_results()?;
        let required = results.iter().flat_map(|it| it.required()).collect();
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
            required,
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
            .filter(|it| it.source == Provenance::Download);
        let gone = self.without(sent).filter(|record| record.handed_in);
        gone.map(|record| record.label.as_str()).collect()
    }

    /// The exercises that were required in the last run, if that is known and they are not these.
    pub(crate) fn other_required(&self, exercises: &[Exercise]) -> Option<&BTreeSet<String>> {
        Some(&self.required).filter(|it| !it.is_empty() && **it != required(exercises))
    }

    pub(crate) fn assignment(&self) -> Option<&str> {
        self.assignment.as_deref()
    }

    pub(crate) fn note_assignment(&mut self, name: Option<String>) {
        self.assignment = name;
    }

    /// Canvas does not say who is in which group. So for someone with nothing in the download, the
    /// work of every group may be theirs.
    pub(crate) fn tie_absentees_to_groups(
        &mut self,
        class: &mut [Student],
        is_group: impl Fn(&Student) -> bool,
    ) {
        let groups = || class.iter().filter(|it| is_group(it));
        let now = digest(BTreeSet::from_iter(groups().map(|it| it.edition.of(None))));
        let shown =
            groups().filter_map(|it| match self.last_record(it.submission)?.work(None, it) {
                Seen::Work(digest) => Some(digest),
                _ => None,
            });
        self.groups_shown = match self.students.is_empty() {
            true => now.clone(),
            false => digest(BTreeSet::from_iter(shown)),
        };
        for absentee in class
            .iter_mut()
            .filter(|it| it.submission.source == Provenance::Absentee)
        {
            absentee.edition = Edition::of_whole(now.clone());
        }
    }

    /// Puts those of a student's overrides in force that were given for this work.
    pub(crate) fn apply(&mut self, student: &mut Student, overrides: Vec<Override>) {
        for rule in overrides {
            let seen = self.seen(student, &rule);
            let present = student.edition.of(rule.exercise.as_deref());
            let is_absent = student.submission.source == Provenance::Absentee;
            let given_for = self.overrides.entry(rule.identity()).or_insert(seen);
            // The first releases tied an absentee's override to nothing.
            if is_absent && matches!(given_for, Seen::Work(digest) if digest.is_empty()) {
                *given_for = Seen::Work(self.groups_shown.clone());
            }
            match given_for {
                Seen::Work(digest) if digest == present => student.follow(rule),
                Seen::Work(_) if is_absent => student.set_aside(
                    &rule,
                    "was given before a change to work that may be this student's",
                ),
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
        if student.submission.source == Provenance::Absentee {
            return Seen::Work(self.groups_shown.clone());
        }
        // A mark that is given outright to a newcomer may be the one for handing nothing in.
        let is_blind = !self.students.is_empty() && rule.adjustment.settles();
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
        self.required = required(exercises);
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

/// The names of the required ones among `exercises`.
pub(crate) fn required(exercises: &[Exercise]) -> BTreeSet<String> {
    let required = exercises.iter().filter(|it| it.is_required());
    required.map(|it| it.name().to_owned()).collect()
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
