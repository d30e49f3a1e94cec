//! The part of the report that shows each student's code beside the verdict.

use checker::workbook::Exercise;
use maud::{Markup, html};

use crate::marking::points::{Points, full_marks};
use crate::marking::{Attempt, Listing, Standing, Student};

/// Every student, each folded to one line.
pub(crate) fn all(class: &[Student], exercises: &[Exercise]) -> Markup {
    html! {
        section {
            h2 { "Students" }
            @for (position, student) in class.iter().enumerate() { (one(position, student, exercises)) }
        }
    }
}

fn one(position: usize, student: &Student, exercises: &[Exercise]) -> Markup {
    html! {
        details {
            summary {
                bdi.who { (student.submission) }
                @if student.submission.late { span.badge { "late" } }
                @if !student.overrides.is_empty() { span.badge { "overridden" } }
                @if !student.other_files.is_empty() { span.badge { "other files" } }
                @if student.standing() != Standing::Graded { (badge(student.standing())) }
                (score(student.total(exercises), full_marks(exercises)))
            }
            // A link to something inside a closed `details` opens it.
            div.student id={ "student-" (position) } {
                @for doubt in student.doubts() { p { strong { (doubt) } } }
                @for note in &student.notes { p { (note) } }
                @for rule in &student.overrides { p { "An override " (rule.deed()) ": " (rule.reason) } }
                @if !student.other_files.is_empty() {
                    p.names { "Also handed in: " @for path in &student.other_files { bdi { (path) } } }
                }
                @for attempt in student.attempts.iter().filter(|attempt| attempt.is_of_interest()) {
                    @let exercise = attempt.exercise;
                    @let mark = score(student.mark(exercise), exercise.max_points().into());
                    h3 { code { (exercise.name()) } ": " (mark) }
                    (side_by_side(attempt))
                }
            }
        }
    }
}

/// A link to the student at `position`.
pub(crate) fn link(position: usize, student: &Student) -> Markup {
    html! { a href={ "#student-" (position) } { bdi { (student.submission) } } }
}

/// A student's standing, as a label.
pub(crate) fn badge(standing: Standing) -> Markup {
    html! { span.badge.alert { (standing.name()) } }
}

fn score(mark: Option<Points>, max: Points) -> Markup {
    html! { span.score { @if let Some(mark) = mark { (mark) " of " (max) } @else { "no mark" } } }
}

/// An answer's code, and next to it what the student is told.
pub(crate) fn side_by_side(attempt: &Attempt) -> Markup {
    html! {
        div.pair {
            @if !attempt.listings.is_empty() {
                div { @for listing in &attempt.listings { (code(listing, attempt.blamed_line(listing))) } }
            }
            pre.verdict { (attempt.explanation()) }
        }
    }
}

fn code(listing: &Listing, blamed: Option<u32>) -> Markup {
    html! {
        p.path { bdi { (listing.path) } }
        pre.code {
            @for (number, line) in (1..).zip(listing.text.lines()) {
                @if Some(number) == blamed { mark { (line) } } @else { span { (line) } }
            }
        }
    }
}
