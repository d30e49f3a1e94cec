//! What is remembered of one student, and how that has changed.

use std::collections::{BTreeMap, BTreeSet};

use checker::Exercise;
use serde::{Deserialize, Serialize};

use crate::intake::Provenance;
use crate::intake::belongings::Edition;
use crate::marking::points::Points;
use crate::marking::{Standing, Student};

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) id: String,
    /// The name and the id.
    pub(super) label: String,
    pub(super) handed_in: bool,
    /// The id of the group, for a member who has overrides of their own.
    pub(super) group: Option<String>,
    pub(super) work: StoredWork,
    pub(super) status: Standing,
    pub(super) total: Option<Points>,
    /// By the exercise's name, after overrides.
    pub(super) marks: BTreeMap<String, Points>,
}

/// What a student's work is known by.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StoredWork {
    Edition(Edition),
    /// A folder without a history has only the judge's points for each exercise.
    Judged(BTreeMap<String, Points>),
}

/// The work that an override was given for.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Seen {
    /// It has this digest.
    Work(String),
    /// All that is known is that it earned other points than the work that was found next.
    OtherPoints,
    /// The student had not been graded.
    Nothing,
}

impl Record {
    pub(super) fn of(student: &Student, exercises: &[Exercise]) -> Self {
        let mark = |it: &Exercise| Some((it.name().to_owned(), student.mark(it)?));
        Self {
            id: student.submission.id.clone(),
            label: student.submission.to_string(),
            handed_in: student.submission.source == Provenance::Download,
            group: student.submission.group.clone(),
            work: StoredWork::Edition(student.edition.clone()),
            status: student.standing(),
            total: student.total(exercises),
            marks: exercises.iter().filter_map(mark).collect(),
        }
    }

    /// The id and the total, if that stood.
    pub(super) fn settled(&self) -> Option<(String, Points)> {
        let total = self.total.filter(|_| self.status == Standing::Graded)?;
        Some((self.id.clone(), total))
    }

    /// The work for `exercise`, or of all of it. Work that is known only by its
    /// points is taken to be what the student has `now`, if that earns the same.
    pub(super) fn work(&self, exercise: Option<&str>, now: &Student) -> Seen {
        let judged = match &self.work {
            StoredWork::Edition(edition) => return Seen::Work(edition.of(exercise).to_owned()),
            StoredWork::Judged(judged) => judged,
        };
        let names = now.attempts.iter().map(|it| it.exercise.name());
        let names = names.chain(judged.keys().map(String::as_str));
        let mut names = names.filter(|name| exercise.is_none_or(|it| it == *name));
        let then = |name| judged.get(name).copied().unwrap_or_default();
        match names.all(|name| then(name) == now.judged(name).unwrap_or_default()) {
            true => Seen::Work(now.edition.of(exercise).to_owned()),
            false => Seen::OtherPoints,
        }
    }

    fn total_in_words(&self) -> String {
        match (self.total, self.status) {
            (None, _) => NO_MARK.to_owned(),
            (Some(total), Standing::Graded) => total.to_string(),
            (Some(total), _) => format!("{total} (provisional)"),
        }
    }
}

const NO_MARK: &str = "no mark";

/// A line with the old marks and the new, if they differ.
pub(super) fn change(label: &str, old: Option<&Record>, new: Option<&Record>) -> Option<String> {
    let [before, after] =
        [old, new].map(|it| it.map_or(NO_MARK.to_owned(), Record::total_in_words));
    let mut parts = Vec::new();
    if let Some((old, new)) = old.zip(new) {
        for name in BTreeSet::from_iter(old.marks.keys().chain(new.marks.keys())) {
            let [before, after] =
                [old, new].map(|it| it.marks.get(name).copied().unwrap_or_default());
            if before != after && old.total.and(new.total).is_some() {
                parts.push(format!("; {name} from {before} to {after}"));
            }
        }
    }
    let total = match before == after {
        true if parts.is_empty() => return None,
        true => format!("still {after}"),
        false => format!("from {before} to {after}"),
    };
    Some(format!("{label}: {total}{}", parts.concat()))
}
