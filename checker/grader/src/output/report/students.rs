//! The part of the report that shows each student's marks and answers.

use checker::Exercise;
use maud::{Markup, html};

use super::anchors::Anchored;
use super::answer::side_by_side;
use super::verdict::prose;
use crate::marking::overrides::Override;
use crate::marking::points::{Points, full_marks};
use crate::marking::{Attempt, Standing, Student};

/// The anchor of this part.
pub(super) const ANCHOR: &str = "students";

/// So many folded students fit on a screen.
const SCREENFUL: usize = 15;

/// Every student, each folded to one line.
pub(super) fn all(class: &[Anchored], exercises: &[Exercise]) -> Markup {
    html! {
        section id=(ANCHOR) {
            h2 { "Students" }
            @if class.len() > SCREENFUL { (index(class)) }
            @for who in class { (one(who, exercises)) }
        }
    }
}

/// A link to each stretch of the list, under its first and last names as in a dictionary.
/// Initials would not do for a class whose folders are named `s1001`, `s1002` and so on.
fn index(class: &[Anchored]) -> Markup {
    html! {
        nav.index aria-label="Students by name" {
            @for stretch in class.chunks(class.len().isqrt().max(SCREENFUL)) {
                a href={ "#" (stretch[0].line()) } {
                    bdi { (stretch[0].student.submission.name) }
                    @if let [_, .., last] = stretch { " – " bdi { (last.student.submission.name) } }
                }
            }
        }
    }
}

fn one(who: &Anchored, exercises: &[Exercise]) -> Markup {
    let student = who.student;
    let total = score(student.total(exercises), full_marks(exercises));
    let rules = overrides(student, None);
    html! {
        details id=(who.line()) {
            summary {
                span.who {
                    bdi { (student.submission) }
                    @if student.submission.late { " " span.badge { "late" } }
                    @if !student.other_files.is_empty() { " " span.badge { "other files" } }
                    @if student.standing() != Standing::Graded { " " (badge(student.standing())) }
                }
                span.outcome { @if !student.overrides.is_empty() { (overridden()) " " } (total) }
            }
            div id=(who.entry()) {
                @for doubt in student.doubts() { p { strong { (prose(doubt)) } } }
                @for note in &student.notes { p { (prose(note)) } }
                @if !student.other_files.is_empty() {
                    p.names { "Also handed in: " @for path in &student.other_files { bdi { (path) } } }
                }
                @if !rules.is_empty() {
                    @let required = exercises.iter().filter(|it| it.is_required());
                    h3 { "Total: " (total) " " (overridden()) }
                    (reasons(&rules, required.map(|it| student.mark(it)).sum()))
                }
                @for exercise in exercises { (part(who, exercise)) }
            }
        }
    }
}

/// A student's mark for `exercise` and all that led to it, if there is anything to say.
fn part(who: &Anchored, exercise: &Exercise) -> Markup {
    let (student, name) = (who.student, exercise.name());
    let rules = overrides(student, Some(name));
    let attempt = student
        .attempts
        .iter()
        .find(|it| it.exercise.name() == name);
    html! {
        @let doubts = student.doubts_about(exercise);
        @if !rules.is_empty() || !doubts.is_empty() || attempt.is_some_and(Attempt::is_of_interest) {
            h3 id=[(!doubts.is_empty()).then(|| who.doubt(exercise))] {
                code { (name) } ": " (score(student.mark(exercise), exercise.max_points().into()))
                @if !rules.is_empty() { " " (overridden()) }
            }
            @for doubt in doubts { p { strong { (prose(doubt)) } } }
            @if !rules.is_empty() { (reasons(&rules, student.judged(name))) }
            @if let Some(attempt) = attempt {
                @if !attempt.rivals.is_empty() { (rival_heading("Taken", attempt)) }
                (side_by_side(attempt, Some(&who.mistake(exercise))))
                @for rival in &attempt.rivals { (rival_heading("Not taken", rival)) (side_by_side(rival, None)) }
            }
        }
    }
}

fn rival_heading(fate: &str, attempt: &Attempt) -> Markup {
    html! {
        h4 { (fate) ": " bdi { (attempt.listings[0].path) } ", which earns " (attempt.verdict.points) }
    }
}

/// Those of a student's overrides that are for `exercise`, or else for the total.
fn overrides<'a>(student: &'a Student, exercise: Option<&str>) -> Vec<&'a Override> {
    let all = student.overrides.iter();
    all.filter(|rule| rule.exercise.as_deref() == exercise)
        .collect()
}

/// What `rules` did to a mark that was `before`, and why.
fn reasons(rules: &[&Override], before: Option<Points>) -> Markup {
    html! {
        div.reasons {
            @if let Some(before) = before { p { "Before overrides: " (before) "." } }
            @for rule in rules { p { "An override " (rule.deed()) ": " bdi { (rule.reason) } } }
        }
    }
}

fn overridden() -> Markup {
    html! { span.badge { "overridden" } }
}

/// A student's standing, as a label.
pub(super) fn badge(standing: Standing) -> Markup {
    html! { span.badge.alert { (standing.name()) } }
}

fn score(mark: Option<Points>, max: Points) -> Markup {
    html! { span.score { @if let Some(mark) = mark { (mark) " of " (max) } @else { "no mark" } } }
}
