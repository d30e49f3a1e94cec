//! The parts of the report that list students for a reason.

use maud::{Markup, html};

use super::anchors::Anchored;
use crate::gradebook::Entries;
use crate::marking::likeness::{CODE, COMMENT};
use crate::marking::{Student, alike};
use crate::output::results::Results;

/// The marks that are not what they were, or are above the maximum.
pub(crate) fn changes(results: &Results) -> Markup {
    let above = results.above_the_maximum();
    html! {
        @if let Some(changes) = &results.changes {
            section {
                h2 { "Changed since the last run" }
                @if changes.is_empty() { p { "No mark has changed." } } @else { (lines(changes)) }
            }
        }
        @if !above.is_empty() { section { h2 { "Above the maximum" } (lines(&above)) } }
    }
}

/// What went into the gradebook, and what did not.
pub(crate) fn gradebook(entries: &Entries) -> Markup {
    html! {
        section {
            h2 { "Gradebook" }
            p { "Marks entered: " (entries.marked) "." }
            @for warning in &entries.warnings { p { strong { (warning) } } }
            @for (heading, students) in entries.lists() { h3 { (heading) } (lines(students)) }
        }
    }
}

fn lines(items: &[String]) -> Markup {
    html! { ul { @for item in items { li { bdi { (item) } } } } }
}

/// Who shares an answer with whom.
pub(super) fn identical(class: &[Student], anchored: &[Anchored]) -> Markup {
    let sets = alike::in_class(class);
    html! {
        section {
            h2 { "Identical answers" }
            p.quiet {
                "Answers that are the same apart from white space, among those that add at least "
                (CODE) " characters of code or " (COMMENT) " of comment to the skeleton. "
                "This does not say why they are the same, and one changed name hides a copy."
            }
            @if sets.is_empty() { p { "There are none." } }
            @for set in sets {
                h3 { code { (set.exercises.join(", ")) } }
                p.names { @for position in set.students { (anchored[position].link()) } }
            }
        }
    }
}
