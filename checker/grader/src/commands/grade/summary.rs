//! What the instructor is told at the end of a run.

use checker::text::count;

use crate::commands::terminal::{say, say_list};
use crate::intake::Provenance;
use crate::marking::{Standing, list};
use crate::output::Results;

/// Lists the students who need a person's attention.
pub(crate) fn summarise(results: &Results) {
    let students = results.students;
    let submissions = || students.iter().map(|student| student.submission);
    let doubts = |standing| {
        let those = students
            .iter()
            .filter(move |student| student.standing() == standing);
        those.map(|student| format!("{}: {}", student.submission, student.doubts().join(" ")))
    };
    match results.changes.as_deref() {
        Some([]) => say("No mark has changed since the last run."),
        changes => say_list("Changed since the last run", changes.unwrap_or_default()),
    }
    say_list(
        "No mark, because the grader failed; run again to retry",
        doubts(Standing::Error),
    );
    say_list("To review", doubts(Standing::NeedsReview));
    say_list("Above the maximum", results.above_the_maximum());
    say_list(
        "Marked by overrides alone",
        submissions().filter(|it| it.source == Provenance::Absentee),
    );
    let merged = submissions().filter(|it| it.entries.len() > 1);
    say_list(
        "Taken for one student's, because of their names",
        merged.map(|it| list(&Vec::from_iter(&it.entries))),
    );
    say_list(
        "Late, with no penalty but your overrides",
        submissions().filter(|submission| submission.late),
    );
    if let Some(entries) = results.entries {
        say(&format!(
            "\nEntered {} in the gradebook.",
            count(entries.marked as u64, "mark")
        ));
        for (heading, students) in entries.lists() {
            say_list(heading, students);
        }
        say_list("Before you upload", &entries.warnings);
    }
}
