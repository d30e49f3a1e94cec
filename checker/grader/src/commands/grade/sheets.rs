//! Whether each sheet is its sender's own. A student reads the reason, so it names nobody else.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use checker::sheet::{Answers, Id};
use checker::workbook::{Origin, Workbook};

use crate::gradebook::Gradebook;
use crate::intake::people::loosely;
use crate::intake::{Class, Submission};
use crate::marking::Student;

/// Asks for a review of each sheet whose id is in doubt.
pub(super) fn check_ids(
    students: &mut [Student],
    class: &Class,
    workbook: &Workbook,
    gradebook: Option<&Gradebook>,
) -> Result<()> {
    let Some(exercise) = workbook.exercises.iter().find(|it| !it.is_code()) else {
        return Ok(());
    };
    let model = exercise.text_in(&workbook.sources(exercise, Origin::Solutions)?);
    let model = model.and_then(|text| Answers::read(&text).id());
    let id_of = |student: &Student| student.attempts.iter().find_map(|it| it.sheet_id.clone());

    let mut senders: BTreeMap<Id, BTreeSet<_>> = BTreeMap::new();
    for student in &*students {
        if let Some(id) = id_of(student) {
            let sender = sender(student.submission, class);
            senders.entry(id).or_default().insert(sender.to_string());
        }
    }
    for student in students {
        let sheets = student.attempts.iter().filter(|it| !it.exercise.is_code());
        let Some(text) = sheets
            .flat_map(|it| &it.listings)
            .map(|it| it.text.clone())
            .next()
        else {
            continue;
        };
        let Some(id) = id_of(student) else {
            let text = "The sheet's id cannot be read, so none of its answers could be marked.";
            student.raise_concern(Some(exercise), text.to_owned());
            continue;
        };
        let told = |doubt| format!("The sheet has the id `{id}`, {doubt}.");
        let doubt = if senders[&id].len() > 1 {
            "which is on another submission's sheet too"
        } else if is_anothers(
            &id.to_string(),
            sender(student.submission, class),
            gradebook,
        ) {
            "which the gradebook does not have for this student"
        } else if Answers::read(&text).has_other_questions() {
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

/// The submission in the download, which for a group's member is the group's.
fn sender<'a>(submission: &'a Submission, class: &'a Class) -> &'a Submission {
    let mut all = class.submissions.iter();
    all.find(|it| submission.group.as_ref() == Some(&it.id))
        .unwrap_or(submission)
}

/// Whether the gradebook gives `id` to someone else, or has other ids for the sender.
fn is_anothers(id: &str, sender: &Submission, gradebook: Option<&Gradebook>) -> bool {
    let Some((gradebook, own)) = gradebook.and_then(|it| Some((it, it.rows_of(sender)?))) else {
        return false;
    };
    match gradebook.rows_called(id) {
        _ if own.is_empty() || loosely(id) == loosely(&sender.id) => false,
        called if called.is_empty() => own.iter().all(|&row| gradebook.has_aliases(row)),
        called => own.iter().all(|row| !called.contains(row)),
    }
}
