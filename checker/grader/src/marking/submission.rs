//! Marking one submission: an attempt at each exercise, and a concern for whatever is missing.

use anyhow::Result;
use checker::{Receipt, Status};

use super::concern::{Concern, Doubt, list};
use super::picker::AnswerPicker;
use super::student::Student;
use super::verdicts::VerdictCache;
use crate::intake::answers::Work;
use crate::intake::belongings::Belongings;
use crate::intake::{Class, Provenance, Submission, Upload};

/// So many of a student's other files are named.
const OTHER_FILES: usize = 100;

/// Marks one submission of `class`. A fault of the grader costs this student the mark, and no more.
pub(crate) fn mark_one<'a>(
    cache: &VerdictCache<'a>,
    class: &Class,
    submission: &'a Submission,
) -> Student<'a> {
    let mut student = Student::new(submission);
    if submission.source == Provenance::Absentee {
        student.concerns.push(Concern {
            doubt: Doubt::Absence,
            text: "Nothing in the download is this student's, so an override must give the mark \
                   outright."
                .to_owned(),
        });
        return student;
    }
    let upload = class.read(submission);
    match upload.and_then(|upload| mark_upload(cache, &mut student, &upload)) {
        Ok(()) => student,
        Err(error) => Student {
            fault: Some(format!("{error:#}")),
            edition: student.edition,
            ..Student::new(submission)
        },
    }
}

fn mark_upload<'a>(
    cache: &VerdictCache<'a>,
    student: &mut Student<'a>,
    upload: &Upload,
) -> Result<()> {
    for problem in &upload.problems {
        student.raise_concern(None, problem.clone());
    }
    if let Some(id) = &student.submission.enrolled_as {
        student
            .notes
            .push(format!("The roster has this repository as that of {id}."));
    }
    let ours = cache.workbook.assignment.as_ref();
    if let Some(theirs) = upload.assignments.iter().find(|&it| Some(it) != ours) {
        let here = ours.map_or("with no --assignment".to_owned(), |it| format!("as {it}"));
        student.raise_concern(
            None,
            format!("This was packed for the assignment {theirs:.40}, and is graded {here}."),
        );
    }
    if let entries @ [_, _, ..] = &Vec::from_iter(&student.submission.entries)[..] {
        let note = format!("These were taken for one student's: {}.", list(entries));
        student.notes.push(note);
    }
    let exercises = &cache.workbook.exercises;
    let work = Work::new(upload, exercises);
    let candidates: Vec<_> = exercises
        .iter()
        .map(|exercise| work.candidates(exercise))
        .collect();
    let belongings = Belongings::new(upload, cache.workbook, &candidates);
    student.edition = belongings.edition(exercises);
    let others: Vec<_> = belongings.others().collect();
    student.other_files = others
        .iter()
        .take(OTHER_FILES)
        .map(|&it| it.to_owned())
        .collect();

    if candidates.iter().all(Vec::is_empty) {
        if !others.is_empty() {
            let text = format!(
                "No Rust file that was read defines the function of any exercise. The submission \
                 holds {}.",
                list(&others)
            );
            student.raise_concern(None, text);
        } else if upload.problems.is_empty() {
            let text = "The submission holds no files of the student's.";
            student.raise_concern(None, text.to_owned());
        }
        return Ok(());
    }

    for (exercise, candidates) in exercises.iter().zip(candidates) {
        let picker = AnswerPicker {
            cache,
            work: &work,
            receipts: &upload.receipts,
            exercise,
        };
        let attempt = picker.pick(&candidates, student)?;
        if attempt.verdict.status == Status::NotStarted
            && exercise.is_required()
            && let hiding @ [_, ..] = &belongings.hiding(exercise)[..]
        {
            let name = exercise.name();
            let text = format!(
                "No answer to {name} was found. It may be in {}.",
                list(hiding)
            );
            student.raise_concern(Some(exercise), text);
        }
        let is_unknown = |it: &Receipt| !it.scores.contains_key(exercise.name());
        if attempt.verdict.status == Status::NotStarted
            && exercise.is_required()
            && ours.is_some()
            && upload.receipts.iter().any(is_unknown)
        {
            let text = format!(
                "This was packed from an earlier handout, which lacks {}.",
                exercise.name()
            );
            student.raise_concern(Some(exercise), text);
        }
        student.attempts.push(attempt);
    }
    let mut begun = student
        .attempts
        .iter()
        .filter(|it| it.verdict.status != Status::NotStarted);
    if let Some(ours) =
        ours.filter(|_| upload.assignments.is_empty() && !begun.any(|it| it.exercise.is_required()))
    {
        student.raise_concern(None, format!("No exercise of {ours} is begun, and nothing says that this work is for that assignment."));
    }
    Ok(())
}
