//! What the instructor is told at the end of a run.

use checker::text::count;

use crate::commands::terminal::{say, say_list};
use crate::gradebook::Filled;
use crate::marking::{Standing, Student};

/// Lists the students who need a person's attention.
pub(crate) fn summarise(students: &[Student], filled: Option<&Filled>) {
    let doubts = |standing| {
        let those = students
            .iter()
            .filter(move |student| student.standing() == standing);
        those.map(|student| format!("{}: {}", student.submission, student.doubts().join(" ")))
    };
    say_list(
        "No mark, because the grader failed; run again to retry",
        doubts(Standing::Error),
    );
    say_list("To review", doubts(Standing::NeedsReview));
    say_list(
        "Late, with no penalty applied",
        students
            .iter()
            .map(|student| student.submission)
            .filter(|submission| submission.late),
    );
    if let Some(filled) = filled {
        say(&format!(
            "\nEntered {} in the gradebook.",
            count(filled.marked as u64, "mark")
        ));
        for (reason, names) in &filled.passed_over {
            say_list(reason.heading(), names);
        }
        say_list("Before you upload", &filled.warnings);
    }
}
