//! The last run as its `results.json` tells it, for a folder that has no history.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::record::{Record, StoredWork};
use crate::marking::Standing;
use crate::marking::points::Points;

#[derive(Deserialize)]
pub(super) struct OldResults {
    students: Vec<OldStudent>,
}

#[derive(Deserialize)]
struct OldStudent {
    id: String,
    name: String,
    status: Standing,
    points: Option<Points>,
    handed_in: Option<bool>,
    overrides: Vec<OldOverride>,
    exercises: Vec<OldExercise>,
}

#[derive(Deserialize)]
struct OldOverride {
    exercise: Option<String>,
    points: Option<Points>,
}

#[derive(Deserialize)]
struct OldExercise {
    name: String,
    points: Points,
    optional: bool,
}

impl OldResults {
    /// The names of the required exercises, once for each student who was judged.
    pub(super) fn required(&self) -> impl Iterator<Item = String> {
        let exercises = self.students.iter().flat_map(|it| &it.exercises);
        exercises
            .filter(|it| !it.optional)
            .map(|it| it.name.clone())
    }

    pub(super) fn into_records(self) -> Vec<Record> {
        self.students
            .into_iter()
            .map(OldStudent::into_record)
            .collect()
    }
}

impl OldStudent {
    fn into_record(self) -> Record {
        let judged: BTreeMap<_, _> = self
            .exercises
            .into_iter()
            .map(|it| (it.name, it.points))
            .collect();
        let mut marks = judged.clone();
        marks.extend(
            self.overrides
                .into_iter()
                .filter_map(|it| it.exercise.zip(it.points)),
        );
        Record {
            label: match self.id == self.name {
                true => self.name,
                false => format!("{} ({})", self.name, self.id),
            },
            id: self.id,
            handed_in: self.handed_in.unwrap_or(true),
            group: None,
            work: StoredWork::Judged(judged),
            status: self.status,
            total: self.points,
            marks,
        }
    }
}
