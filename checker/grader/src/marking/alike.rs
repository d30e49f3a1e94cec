//! Students whose answers have the same likeness.

use std::collections::BTreeMap;

use super::student::Student;
use crate::intake::Provenance;

/// Students with the same answers.
pub(crate) struct Alike {
    /// Their positions in the class.
    pub(crate) students: Vec<usize>,
    pub(crate) exercises: Vec<&'static str>,
}

/// Each set of students who share an answer, in the order of the class.
pub(crate) fn in_class(class: &[Student]) -> Vec<Alike> {
    let mut owners: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    let senders = class.iter().enumerate();
    for (position, student) in
        senders.filter(|(_, it)| it.submission.source == Provenance::Download)
    {
        for (index, attempt) in student.attempts.iter().enumerate() {
            if let Some(likeness) = &attempt.likeness {
                let key = (index, attempt.exercise.name(), likeness);
                owners.entry(key).or_default().push(position);
            }
        }
    }
    let mut shared: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for ((_, exercise, _), students) in owners.into_iter().filter(|(_, it)| it.len() > 1) {
        shared.entry(students).or_default().push(exercise);
    }
    let alike = |(students, exercises)| Alike {
        students,
        exercises,
    };
    shared.into_iter().map(alike).collect()
}
