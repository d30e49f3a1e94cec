//! The top of the report: how the class did, and what it got wrong.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use checker::text::count;
use checker::{Book, Exercise, Phase, Status};
use maud::{Markup, html};

use super::anchors::Anchored;
use super::answer::side_by_side;
use super::students::badge;
use super::verdict::prose;
use crate::marking::points::{Points, full_marks};
use crate::marking::{Attempt, Standing, Student};

const STEPS: [Phase; 3] = [Phase::BaseCase, Phase::Divide, Phase::Combine];

/// The headline numbers.
pub(crate) fn figures(class: &[Student], exercises: &[Exercise]) -> Markup {
    let totals = totals(class, exercises);
    let max = full_marks(exercises);
    let late = class.iter().filter(|student| student.submission.late);
    let with = |standing| {
        class
            .iter()
            .filter(|student| student.standing() == standing)
            .count()
    };
    html! {
        dl.figures {
            div { dt { "Submissions" } dd { (class.len()) } }
            @for (name, average) in [("Median", Points::median(&totals)), ("Mean", Points::mean(&totals))] {
                @if let Some(average) = average { div { dt { (name) } dd { (average) small { " of " (max) } } } }
            }
            div { dt { "Late" } dd { (late.count()) } }
            div { dt { "To review" } dd { (with(Standing::NeedsReview)) } }
            div { dt { "Errors" } dd { (with(Standing::Error)) } }
        }
    }
}

fn totals(class: &[Student], exercises: &[Exercise]) -> Vec<Points> {
    class
        .iter()
        .filter_map(|student| student.total(exercises))
        .collect()
}

/// The students whose marks do not stand yet.
pub(super) fn to_settle(class: &[Anchored], exercises: &[Exercise]) -> Markup {
    let open: Vec<_> = class
        .iter()
        .filter(|who| who.student.standing() != Standing::Graded)
        .collect();
    html! {
        @if !open.is_empty() {
            section {
                h2 { "To settle" }
                p.quiet {
                    "These marks stay out of the gradebook until you mend the submission "
                    "or use " code { "--overrides" } " to give a mark or let one stand."
                }
                ul.settle {
                    @for who in open {
                        li {
                            (who.link_to(&who.first_doubt(exercises))) " " (badge(who.student.standing()))
                            @for doubt in who.student.doubts() { p { (prose(doubt)) } }
                        }
                    }
                }
            }
        }
    }
}

/// A histogram of the totals in tenths of the maximum, with full marks in a bar of their own.
pub(crate) fn spread(class: &[Student], exercises: &[Exercise]) -> Markup {
    let max = full_marks(exercises);
    let mut bars = Vec::from_iter((0..=10).map(|tenth| (max.scaled(10.into(), tenth.into()), 0)));
    let totals = totals(class, exercises);
    for total in &totals {
        if let Some((_, count)) = bars.iter_mut().rfind(|(from, _)| from <= total) {
            *count += 1;
        }
    }
    let longest = bars.iter().map(|bar| bar.1).fold(1_usize, usize::max);
    let is_exceeded = totals.iter().any(|total| *total > max);
    html! {
        section {
            h2 { "Spread of marks" }
            table.histogram {
                tr { th { "Points" } th { "Students" } }
                @for (from, count) in bars {
                    tr {
                        td { (from) @if from < max || is_exceeded { "+" } }
                        td { span.bar style={ "width:" ((count * 85).div_ceil(longest)) "%" } {} (count) }
                    }
                }
            }
        }
    }
}

/// How many passed, failed and never began each exercise.
pub(crate) fn by_exercise(class: &[Student], exercises: &[Exercise]) -> Markup {
    html! {
        section {
            h2 { "By exercise" }
            div.table-wrapper {
                table {
                    tr { th { "Exercise" } th { "Passed" } th { "Failed" } th { "Not started" } @for step in STEPS { th { "Failed in: " (step.name()) } } }
                    @for exercise in exercises { (exercise_row(class, exercise)) }
                }
            }
            p.quiet { "A failure counts under a step of the recursion only where the checker can tell which is at fault." }
        }
    }
}

fn exercise_row(class: &[Student], exercise: &Exercise) -> Markup {
    let all = class.iter().flat_map(|student| &student.attempts);
    let attempts = all.filter(|attempt| attempt.exercise.name() == exercise.name());
    let with = |status| {
        attempts
            .clone()
            .filter(|attempt| attempt.verdict.status == status)
            .count()
    };
    html! {
        @if attempts.clone().any(Attempt::is_of_interest) {
            tr {
                td {
                    code { (exercise.name()) }
                    @if !exercise.is_required() { span.quiet { " optional" } }
                }
                td { (with(Status::Passed)) }
                td { (with(Status::Failed)) }
                td { (with(Status::NotStarted)) }
                @for step in STEPS {
                    td { (attempts.clone().filter(|it| it.verdict.mistake.as_ref().is_some_and(|it| it.step == Some(step))).count()) }
                }
            }
        }
    }
}

/// Each kind of mistake, the commonest first, with the shortest answer that makes it.
pub(super) fn mistakes(class: &[Anchored], book: &Book) -> Markup {
    let mut kinds: BTreeMap<_, Vec<(&Anchored, &Attempt)>> = BTreeMap::new();
    for who in class {
        for attempt in &who.student.attempts {
            if let Some(mistake) = &attempt.verdict.mistake {
                kinds
                    .entry((attempt.exercise.name(), mistake.id.as_str()))
                    .or_default()
                    .push((who, attempt));
            }
        }
    }
    let mut kinds: Vec<_> = kinds.into_iter().collect();
    kinds.sort_by_key(|(_, made)| Reverse(made.len()));
    let length = |attempt: &Attempt| {
        attempt
            .listings
            .iter()
            .map(|listing| listing.text.len())
            .sum::<usize>()
    };
    html! {
        section {
            h2 { "Most common mistakes" }
            @if kinds.is_empty() { p { "No answer failed." } }
            @for (rank, ((exercise, id), made)) in kinds.iter().enumerate() {
                details open[rank == 0] {
                    summary {
                        span.who { strong title=(id) { (prose(&title(book, id))) } " in " code { (exercise) } }
                        span.score { (count(made.len() as u64, "student")) }
                    }
                    @let shortest = made.iter().min_by_key(|(_, attempt)| length(attempt));
                    @if let Some((_, example)) = shortest { (side_by_side(example, None)) }
                    p.names {
                        "Made by "
                        @for (who, attempt) in made { (who.link_to(&who.mistake(attempt.exercise))) }
                    }
                }
            }
        }
    }
}

/// The heading of a mistake's section in the book. One that an instructor has added may have none.
fn title(book: &Book, id: &str) -> String {
    let words = || {
        let (first, rest) = id.split_at(1);
        first.to_uppercase() + &rest.replace('-', " ")
    };
    book.title(&format!("mistakes.md#{id}"))
        .unwrap_or_else(words)
}
