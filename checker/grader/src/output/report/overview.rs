//! The top of the report: how the class did, and what it got wrong.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use checker::report::Status;
use checker::text::count;
use checker::workbook::Exercise;
use maud::{Markup, html};

use super::students::{badge, link, side_by_side};
use crate::marking::points::full_marks;
use crate::marking::{Attempt, Standing, Student};

/// The headline numbers.
pub(crate) fn figures(class: &[Student], exercises: &[Exercise]) -> Markup {
    let mut totals = totals(class, exercises);
    totals.sort_by(f64::total_cmp);
    let count = totals.len();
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
            @if count > 0 {
                @let median = totals[(count - 1) / 2].midpoint(totals[count / 2]);
                @let mean = totals.iter().sum::<f64>() / count as f64;
                div { dt { "Median" } dd { (median) small { " of " (max) } } }
                div { dt { "Mean" } dd { (format!("{mean:.1}")) small { " of " (max) } } }
            }
            div { dt { "Late" } dd { (late.count()) } }
            div { dt { "To review" } dd { (with(Standing::NeedsReview)) } }
            div { dt { "Errors" } dd { (with(Standing::Error)) } }
        }
    }
}

fn totals(class: &[Student], exercises: &[Exercise]) -> Vec<f64> {
    class
        .iter()
        .filter_map(|student| student.total(exercises))
        .map(|total| total.to_f64())
        .collect()
}

/// The students whose marks do not stand yet.
pub(crate) fn to_settle(class: &[Student]) -> Markup {
    let open: Vec<_> = class
        .iter()
        .enumerate()
        .filter(|(_, student)| student.standing() != Standing::Graded)
        .collect();
    html! {
        @if !open.is_empty() {
            section {
                h2 { "To settle" }
                p.quiet {
                    "These marks stay out of the gradebook until you mend the submission "
                    "or give a mark with " code { "--overrides" } "."
                }
                ul.settle {
                    @for (position, student) in open {
                        li {
                            (link(position, student)) " " (badge(student.standing()))
                            @for doubt in student.doubts() { p { (doubt) } }
                        }
                    }
                }
            }
        }
    }
}

/// A histogram of the totals in tenths of the maximum, with full marks in a bar of their own.
pub(crate) fn spread(class: &[Student], exercises: &[Exercise]) -> Markup {
    let max = full_marks(exercises).to_f64();
    let mut bars = [0_usize; 11];
    for total in totals(class, exercises) {
        bars[((total * 10.0 / max) as usize).min(10)] += 1;
    }
    let tallest = bars.into_iter().max().unwrap_or_default().max(1);
    html! {
        section {
            h2 { "Spread of marks" }
            ol.histogram {
                @for (tenth, count) in bars.into_iter().enumerate() {
                    @let from = max * tenth as f64 / 10.0;
                    li aria-label={ "From " (from) " points: " (count) } {
                        span { @if count > 0 { (count) } }
                        span.bar style={ "height:" (count * 140 / tallest) "px" } {}
                        span.axis { (from) @if tenth < 10 { "+" } }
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
            table {
                tr { th { "Exercise" } th { "Passed" } th { "Failed" } th { "Not started" } }
                @for exercise in exercises { (exercise_row(class, exercise)) }
            }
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
            }
        }
    }
}

/// Each kind of mistake, the commonest first, with the shortest answer that makes it.
pub(crate) fn mistakes(class: &[Student]) -> Markup {
    let mut kinds: BTreeMap<_, Vec<(usize, &Attempt)>> = BTreeMap::new();
    for (position, student) in class.iter().enumerate() {
        for attempt in &student.attempts {
            if let Some(mistake) = &attempt.verdict.mistake {
                kinds
                    .entry((attempt.exercise.name(), mistake.id.as_str()))
                    .or_default()
                    .push((position, attempt));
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
                        span.who { strong { (id) } " in " code { (exercise) } }
                        span.score { (count(made.len() as u64, "student")) }
                    }
                    @let shortest = made.iter().min_by_key(|(_, attempt)| length(attempt));
                    @if let Some((_, example)) = shortest { (side_by_side(example)) }
                    p.names {
                        "Made by "
                        @for (position, _) in made { (link(*position, &class[*position])) }
                    }
                }
            }
        }
    }
}
