//! Whether each sheet is its sender's own. A student reads the reason, so it names nobody else.

use std::collections::BTreeMap;

use anyhow::Result;
use checker::{Answers, Exercise, Id, Origin, Workbook};

use super::attempt::SheetIdentity;
use super::student::Student;
use crate::intake::{Provenance, Submission};

/// Asks for a review of each sheet whose id is in doubt. `is_anothers` says whether `register`,
/// which knows the students' ids, speaks against an id for a submission.
pub(crate) fn check_ids(
    students: &mut [Student],
    workbook: &Workbook,
    register: &str,
    is_anothers: impl Fn(&str, &Submission) -> bool,
) -> Result<()> {
    let mut sheets = workbook.exercises.iter().filter(|it| !it.is_code());
    sheets.try_for_each(|it| check_sheet(students, workbook, it, register, &is_anothers))
}

fn check_sheet(
    students: &mut [Student],
    workbook: &Workbook,
    exercise: &Exercise,
    register: &str,
    is_anothers: impl Fn(&str, &Submission) -> bool,
) -> Result<()> {
    let model = exercise.text_in(&workbook.sources(exercise, Origin::Solutions)?);
    let model = model.and_then(|text| Answers::read(&text).id());
    let sheet_of = |student: &Student| {
        let mut attempts = student.attempts.iter();
        attempts
            .find(|it| it.exercise.name() == exercise.name())?
            .sheet
            .clone()
    };

    let mut uses: BTreeMap<Id, usize> = BTreeMap::new();
    let senders = students
        .iter()
        .filter(|it| it.submission.source == Provenance::Download);
    for id in senders.filter_map(|it| sheet_of(it)?.id) {
        *uses.entry(id).or_default() += 1;
    }
    for student in students {
        let Some(SheetIdentity {
            id,
            has_other_questions,
        }) = sheet_of(student)
        else {
            continue;
        };
        let Some(id) = id else {
            let text = "The sheet's id cannot be read, so none of its answers could be marked.";
            student.raise_concern(Some(exercise), text.to_owned());
            continue;
        };
        let told = |doubt: &str| format!("The sheet has the id `{id}`, {doubt}.");
        let doubt = if uses.get(&id) > Some(&1) {
            "which is on another submission's sheet too"
        } else if is_anothers(&id.to_string(), student.submission) {
            &format!("which {register} does not have for this student")
        } else if has_other_questions {
            "and other questions than that id gives"
        } else if Some(&id) == model.as_ref() || id.is_for_practice() {
            student.raise_concern(
                Some(exercise),
                told("which is for practice or the model answer's"),
            );
            continue;
        } else {
            continue;
        };
        student.insist_on_review(exercise, told(doubt));
    }
    Ok(())
}
