//! What each student reads.

use checker::text::printable;
use checker::{Exercise, Part};

use crate::marking::points::full_marks;
use crate::marking::{Standing, Student};

/// The feedback for one student, as plain text.
pub(crate) fn letter(student: &Student, exercises: &[Exercise]) -> String {
    let max = full_marks(exercises);
    let mark = match (student.total(exercises), student.standing()) {
        (Some(total), Standing::Graded) => format!("Mark: {total} of {max}"),
        (Some(total), _) => {
            format!("Provisional mark: {total} of {max}, until your instructor has looked at it")
        }
        (None, _) => "No mark yet: your instructor needs to look at this submission".to_owned(),
    };
    let mut lines = vec![
        format!("Tower of Hanoi: feedback for {}", student.submission.name),
        mark,
    ];
    lines.extend(remarks(student));
    for attempt in student
        .attempts
        .iter()
        .filter(|attempt| attempt.is_of_interest())
    {
        let exercise = attempt.exercise;
        let optional = if exercise.is_required() {
            ""
        } else {
            " (optional, outside the total)"
        };
        let heading = format!(
            "{}: {} of {}{optional}",
            exercise.name(),
            student.mark(exercise).unwrap_or_default(),
            exercise.max_points()
        );
        lines.extend([String::new(), heading.clone(), "-".repeat(heading.len())]);
        lines.extend(
            attempt
                .listings
                .first()
                .map(|listing| format!("Your file: {}\n", listing.path)),
        );
        lines.push(Part::plain(&attempt.explanation()));
    }
    lines
        .join("\n")
        .lines()
        .map(|line| format!("{}\n", printable(line)))
        .collect()
}

/// What is to be said about the submission as a whole.
pub(crate) fn remarks(student: &Student) -> Vec<String> {
    let late = student
        .submission
        .late
        .then(|| "Handed in late.".to_owned());
    let overrides = student.overrides.iter();
    let overrides =
        overrides.map(|rule| format!("Your instructor {}: {}", rule.deed(), rule.reason));
    // A fault's own words are for the instructor: they name paths on the instructor's machine.
    let doubts = match student.standing() {
        Standing::Error => vec!["The grader failed, through no fault of yours."],
        _ => student.doubts(),
    };
    late.into_iter()
        .chain(overrides)
        .chain(doubts.into_iter().map(str::to_owned))
        .chain(student.notes.iter().cloned())
        .collect()
}
