//! Marking one submission: an attempt at each exercise, and a concern for whatever is missing.

use anyhow::Result;
use checker::report::Status;

use super::concern::list;
use super::picker::AnswerPicker;
use super::student::Student;
use super::verdicts::VerdictCache;
use crate::intake::answers::Work;
use crate::intake::{Class, Submission, Upload};

/// Marks one submission of `class`. A fault of the grader costs this student the mark, and no more.
pub(crate) fn mark_one<'a>(
    cache: &VerdictCache<'a>,
    class: &Class,
    submission: &'a Submission,
) -> Student<'a> {
    class
        .read(submission)
        .and_then(|upload| mark_upload(cache, submission, &upload))
        .unwrap_or_else(|error| Student {
            fault: Some(format!("{error:#}")),
            ..Student::new(submission)
        })
}

fn mark_upload<'a>(
    cache: &VerdictCache<'a>,
    submission: &'a Submission,
    upload: &Upload,
) -> Result<Student<'a>> {
    let mut student = Student::new(submission);
    for problem in &upload.problems {
        student.raise_concern(None, problem.clone());
    }
    let exercises = &cache.workbook.exercises;
    let work = Work::new(upload, exercises);
    let candidates: Vec<_> = exercises
        .iter()
        .map(|exercise| work.candidates(exercise))
        .collect();
    let mut strays = work.strays();
    if candidates.iter().all(Vec::is_empty) {
        if !strays.is_empty() {
            let text = format!(
                "No Rust file defines the function of any exercise. The submission holds {}.",
                list(&strays)
            );
            student.raise_concern(None, text);
        } else if upload.problems.is_empty() {
            let text = "The submission holds no files of the student's.";
            student.raise_concern(None, text.to_owned());
        }
        return Ok(student);
    }

    strays.retain(|path| may_hold_code(path));
    for (exercise, candidates) in exercises.iter().zip(candidates) {
        let picker = AnswerPicker {
            cache,
            work: &work,
            exercise,
        };
        let attempt = picker.pick(&candidates, &mut student)?;
        if attempt.verdict.status == Status::NotStarted
            && exercise.is_required()
            && !strays.is_empty()
        {
            let text = format!(
                "No answer to {} was found. It may be in {}.",
                exercise.name(),
                list(&strays)
            );
            student.raise_concern(Some(exercise), text);
        }
        student.attempts.push(attempt);
    }
    Ok(student)
}

/// Whether a file is of a kind in which students send code.
fn may_hold_code(path: &str) -> bool {
    let extension = path
        .rsplit_once('.')
        .map(|(_, extension)| extension.to_lowercase());
    matches!(
        extension.as_deref(),
        Some(
            "rs" | "rar"
                | "7z"
                | "tar"
                | "gz"
                | "tgz"
                | "xz"
                | "bz2"
                | "txt"
                | "rtf"
                | "docx"
                | "pdf"
                | "html"
        )
    )
}
